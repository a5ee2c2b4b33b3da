// Package robots holds the rules of RobotWars: an unarmed player lures the
// robots that chase him into scrap and into each other.
//
// [Game] deals a [World] from [Settings] or from board text, and a [Move] plays
// a turn in it. One piece of code plays every turn: [World.Play] runs it with
// the dice, while [World.Foresee] and a [Scout] run it without them.
//
// A sort of robot is one [RobotType] value, whose [Chaser] picks its steps.
// [Game.With] adds one from outside the project.
package robots

import (
	"fmt"

	"robotworld/engine"
)

// Game is the [engine.Game] of RobotWars. The zero Game is the standard one.
type Game struct {
	custom *[]rules // in place of versions; a pointer, so that games can be compared with ==
}

// Name returns "robots".
func (Game) Name() string { return "robots" }

// Version returns the newest version of the rules.
func (Game) Version() int { return len(versions) }

// Rules implements [engine.Versioned].
func (g Game) Rules(version int) engine.Rules { return g.rules(version) }

func (g Game) rules(version int) rules {
	if g.custom == nil {
		return versions[version-1]
	}
	return (*g.custom)[version-1]
}

func (g Game) newest() rules { return g.rules(g.Version()) }

// Kinds lists the players, the robots and then everything else.
func (g Game) Kinds() []engine.Kind { return g.newest().Kinds() }

// Setup picks the game's keys out of a link and gives each value one spelling.
func (g Game) Setup(link engine.Fields) engine.Fields { return g.newest().Setup(link) }

// ReadMove reads one number-pad digit.
func (g Game) ReadMove(moves string) (engine.Action, string, error) {
	return g.newest().ReadMove(moves)
}

// Deal makes the first position, by the rules of that version.
func (g Game) Deal(version int, setup engine.Fields, dice *engine.Dice) (engine.World, []string, error) {
	if version < 1 || version > g.Version() {
		return nil, nil, fmt.Errorf("there is no version %d of the RobotWars rules", version)
	}
	r := g.rules(version)
	if err := checkCustom(versions[version-1], r.custom); err != nil {
		return nil, nil, err
	}
	world, notices, err := r.deal(setup, dice)
	if err != nil {
		return nil, nil, err
	}
	return world, notices, nil
}
