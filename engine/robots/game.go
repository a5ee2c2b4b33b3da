// Package robots holds the rules of RobotWars: an unarmed player lures the
// robots that chase him into scrap and into each other.
//
// A version of [Game] deals a [World] from [Settings] or from board text, and a [Move] plays
// a turn in it. One piece of code plays every turn: [World.Play] runs it with
// the dice, while [World.Foresee] and a [Scout] run it without them.
//
// A sort of robot is one [RobotType] value, whose [Chaser] picks its steps.
// [Game.With] adds one from outside the project.
package robots

import "robotworld/engine"

// Game is the [engine.Game] of RobotWars. The zero Game is the standard one.
type Game struct {
	engine.NoBaseGame
	custom *[]rules // in place of versions; a pointer, so that games can be compared with ==
}

// Name returns "robots".
func (Game) Name() string { return "robots" }

// Version returns the newest version of the rules.
func (Game) Version() int { return len(versions) }

// Rules implements [engine.Game].
func (g Game) Rules(version int) engine.Rules { return g.rules(version) }

func (g Game) rules(version int) rules {
	if g.custom == nil {
		return versions[version-1]
	}
	return (*g.custom)[version-1]
}

func (g Game) newest() rules { return g.rules(g.Version()) }
