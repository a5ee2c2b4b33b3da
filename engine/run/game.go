// Package run holds the rules of RobotWars Run: endless waves of robots, a
// score, and an upgrade to choose after each wave.
//
// A wave is a position of package robots, which moves and crashes the robots.
// This package adds what lies around that. An [Upgrade], a [Tool] and a new
// robot are each one value that brings its own behaviour, and a version of the
// rules is a value that lists them.
//
// Only the player's own landing after a teleport, and what the next wave
// brings, are secret. So [World.Foresee] tells the whole truth about a move.
package run

import (
	"robotworld/engine"
	"robotworld/engine/robots"
)

// Game is the [engine.Game] of RobotWars Run.
type Game struct{ engine.NoCustomRules }

// Name returns "run".
func (Game) Name() string { return "run" }

// BaseGame returns RobotWars, whose pictures a run shows.
func (Game) BaseGame() engine.Game { return robots.Game{} }

// Version returns the newest version of the rules.
func (Game) Version() int { return len(versions) }

// Rules implements [engine.Game].
func (Game) Rules(version int) engine.Rules { return versions[version-1] }
