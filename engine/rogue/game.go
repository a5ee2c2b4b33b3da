// Package rogue is Rogue One-oh-One: find the amulet and carry it to the exit.
//
// [Game] deals a [World]. An [Observation] is what the player knows of it, for
// the page and for agents, and a [Journey] walks him to far squares.
//
// A creature or item of your own is one [Kind], given to [Game.With]. How a round
// is played is in package rules, and the built-in kinds are in package content.
package rogue

import (
	"robotworld/engine"
	"robotworld/engine/rogue/internal/versions"
	"robotworld/engine/rogue/rules"
)

// Game is the rules of Rogue One-oh-One. The zero Game is the standard game.
type Game struct {
	engine.NoBaseGame
	custom *customRules // behind a pointer, so that games can be compared with ==
}

// Name implements [engine.Game].
func (Game) Name() string { return "rogue" }

// Version implements [engine.Game].
func (g Game) Version() int { return len(g.parts().versions) }

// Rules implements [engine.Game].
func (g Game) Rules(version int) engine.Rules { return versionRules{g.parts().versions[version-1]} }

// MarksThreats reports whether a version marks the squares where the player would be hurt.
func MarksThreats(version int) bool { return rulesetOf(version).MarksThreats }

// KeepsScore reports whether a version is played for points.
func KeepsScore(version int) bool { return rulesetOf(version).Scoring != nil }

// rulesetOf returns empty rules for a version that does not exist.
func rulesetOf(version int) rules.Ruleset {
	if version < 1 || version > len(versions.Released) {
		return rules.Ruleset{}
	}
	return versions.Released[version-1].Ruleset
}

// versionRules is a version as [engine.Rules]: it deals this package's [World].
type versionRules struct{ *versions.Version }

// Deal digs a dungeon, unless the setup has a board.
func (r versionRules) Deal(setup engine.Fields, dice *engine.Dice) (engine.World, []string, error) {
	world, notices, err := r.Version.Deal(setup, dice)
	if err != nil {
		return nil, nil, err
	}
	return newWorld(world, r.Describer), notices, nil
}
