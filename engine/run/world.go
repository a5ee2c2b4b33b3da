package run

import (
	"errors"
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// World is one position of a run. It implements [engine.World]. Worlds share
// their slices, so a turn replaces a slice and never writes to it.
type World struct {
	rules *rules

	wave    int
	turn    int // of this wave
	field   *robots.World
	gadgets []gadget
	// portalDice say where portals send robots. They are no secret, so that a
	// preview can show the landing and a robot never arrives unforeseen.
	portalDice engine.Dice

	scored    Scored // in all the turns so far
	teleports int
	held      []*Upgrade
	stock     []Stock
	offers    []*Upgrade // while a choice is awaited
	lost      bool
	cause     string // of the loss, as a clause
}

// begin lays out the wave's board.
func (w *World) begin(symbols grid.Grid[rune]) {
	w.field = w.rules.base.Arrange(w.rules.baseVersion, symbols)
	w.turn = 0
	w.gadgets = nil
	w.offers = nil
	w.portalDice = diceFor(engine.Dice{}, forPortals, w.wave, 0)
}

// Play returns the world after the turn that begins with a.
func (w *World) Play(a engine.Action, dice *engine.Dice) (engine.World, []engine.Event, error) {
	t := &turn{World: *w, dice: dice, keepsEvents: true}
	if err := t.play(a); err != nil {
		return nil, nil, err
	}
	next := t.World // a copy, so that the turn's memory can be freed
	next.field = new(*t.field)
	return &next, t.events, nil
}

// Status is Playing until the player is destroyed: a run cannot be won.
func (w *World) Status() engine.Status {
	if w.lost {
		return engine.Lost
	}
	return engine.Playing
}

// Wave returns the number of the wave, from 1. A cleared wave lasts until an upgrade is chosen.
func (w *World) Wave() int { return w.wave }

// HasScore returns true.
func (*World) HasScore() bool { return true }

// Score returns the points so far.
func (w *World) Score() int { return w.scored.Points() }

// Scored says where the points so far have come from.
func (w *World) Scored() Scored { return w.scored }

// Teleports returns how many safe teleports are in hand.
func (w *World) Teleports() int { return w.teleports }

// Field returns the wave as a position of RobotWars, to look at.
func (w *World) Field() *robots.World { return w.field }

// Cleared reports whether the wave is over and the player alive.
func (w *World) Cleared() bool { return !w.lost && w.field.RobotsLeft() == 0 }

// Verdict says how the run ended.
func (w *World) Verdict() engine.Verdict {
	if w.Status() == engine.Playing {
		return engine.Verdict{}
	}
	outcome := fmt.Sprintf("The run ends in wave %d with %s", w.wave, engine.Count(w.Score(), "point"))
	return engine.Verdict{Outcome: outcome, Cause: w.cause, Detailed: true}
}

// Try plays a without the dice and without events, for a search to build on.
// certain is false if a is refused, or if what comes of it is a secret.
func (w *World) Try(a engine.Action) (next *World, certain bool) {
	t, err := w.imagine(a)
	if err != nil {
		return nil, false
	}
	return &t.World, true
}

func (w *World) imagine(a engine.Action) (*turn, error) {
	if _, chooses := a.(Choose); chooses {
		return nil, errNeedsLuck
	}
	t := &turn{World: *w}
	return t, t.play(a)
}

// Outlook is what a player can work out about a step or a use before making it.
type Outlook struct {
	Legal bool
	Fatal bool
	// After is the position that it leads to. It is nil for a step onto a
	// portal, which is safe, but whose landing is a secret.
	After  *World
	Robots []robots.Arrival // where they would end
}

// Foresee tells what would come of a [Step] or a [Use].
func (w *World) Foresee(a engine.Action) Outlook {
	t, err := w.imagine(a)
	if err != nil {
		return Outlook{Legal: errors.Is(err, errNeedsLuck)}
	}
	return Outlook{Legal: true, Fatal: t.lost, After: &t.World, Robots: t.round.Arrivals()}
}
