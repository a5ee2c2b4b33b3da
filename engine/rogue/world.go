package rogue

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/internal/describe"
	"robotworld/engine/rogue/rules"
)

// World is one position of a game. It implements [engine.World], and has all
// the methods of its [Observation].
type World struct {
	Observation
	position *rules.World
}

func newWorld(position *rules.World, describer describe.Describer) *World {
	return &World{Observation{position.View(), describer}, position}
}

// Play implements [engine.World]. It plays a whole round.
func (w *World) Play(a engine.Action, dice *engine.Dice) (engine.World, []engine.Event, error) {
	next, events, err := w.position.Play(a, dice)
	if err != nil {
		return nil, nil, err
	}
	return newWorld(next, w.describer), events, nil
}

// Observe implements [engine.World]. The result is an [Observation].
func (w *World) Observe() engine.Observation { return w.Observation }

// HasScore implements [engine.World].
func (w *World) HasScore() bool { return w.view.Ruleset().Scoring != nil }

// Symbols implements [engine.World]. It shows the whole level, seen or not, with
// the stairs as an exit.
func (w *World) Symbols() grid.Grid[rune] { return describe.Symbols(w.position) }

// CanBeFinished reports whether, on this level and on each below, the player can walk to
// all that he needs there. It minds walls, not creatures, and sees everything.
func (w *World) CanBeFinished() bool { return w.position.CanBeFinished() }

// Feasibility says in a sentence whether the way to win this level is there.
// It minds walls, not creatures. It is for the editor, and so sees everything.
func (w *World) Feasibility() (ok bool, text string) { return describe.Feasibility(w.position) }
