package rogue

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/internal/describe"
	"robotworld/engine/rogue/rules"
)

// Observation is all that the player knows in one position, and nothing else.
// It is what an [engine.Agent] is given: seen.(rogue.Observation).
type Observation struct {
	view      rules.View
	describer describe.Describer
}

// View returns the same knowledge as creatures and piles, for a program to work with.
func (o Observation) View() rules.View { return o.view }

// Status says whether the game goes on.
func (o Observation) Status() engine.Status { return o.view.Status() }

// Player returns the player's square. After his death it is where he fell.
func (o Observation) Player() grid.Point { return o.view.Player().At }

// Health returns the player's HP, which are under 0 once he is dead, and their maximum.
func (o Observation) Health() (hp, most int) { return o.view.Player().HP(), o.view.Player().MaxHP() }

// Board returns a fresh grid of what the player sees or remembers.
func (o Observation) Board() grid.Grid[engine.Square] { return describe.Board(o.view) }

// Square returns one square of the board. Off the map all is unseen.
func (o Observation) Square(p grid.Point) engine.Square { return describe.Square(o.view, p) }

// Look tells in a few sentences what is on p.
func (o Observation) Look(p grid.Point) string { return describe.Look(o.describer, o.view, p) }

// Survey tells where the things that matter are. The most urgent comes first.
func (o Observation) Survey() string { return describe.Survey(o.view) }

// Score returns the points so far, which are 0 in a version without a score.
func (o Observation) Score() int { return o.view.Score() }

// Goal says in one line what the player should do now.
func (o Observation) Goal() string { return o.describer.Goal(o.view) }

// Reminder names something in the pack that the player had better use now, or is "".
func (o Observation) Reminder() string { return describe.Reminder(o.view) }

// Verdict says how the game ended. It is the zero value while the game goes on.
func (o Observation) Verdict() engine.Verdict { return describe.Verdict(o.view) }
