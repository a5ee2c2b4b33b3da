package run

import (
	"cmp"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// gadgetType is a sort of thing that a tool leaves on the board.
type gadgetType struct {
	name   string // its kind on the board: that of the upgrade which brings it
	radius int    // of the squares that it covers
	rounds int    // that it lasts; 0 for as long as the wave

	// What it does. Each may be left out.
	holds   string                       // why a robot that it covers stands still
	lures   bool                         // robots chase it in place of the player
	springs func(t *turn, at grid.Point) // when a robot or a heap has come onto it, which uses it up
	ends    func(t *turn, at grid.Point) // when its time is up
}

// gadget is one such thing.
type gadget struct {
	*gadgetType
	at   grid.Point
	left int // rounds
}

func (g gadget) covers(p grid.Point) bool { return g.at.KingSteps(p) <= g.radius }

// Countdowns says in a sentence for each gadget that will end how long it lasts.
func (w *World) Countdowns() (sentences []string) {
	for _, g := range w.gadgets {
		if g.rounds > 0 {
			sentences = append(sentences, engine.Sentence(g.name+": "+engine.Count(g.left, "more turn")))
		}
	}
	return sentences
}

func (w *World) hasTimedGadget() bool {
	return slices.ContainsFunc(w.gadgets, func(g gadget) bool { return g.rounds > 0 })
}

func (t *turn) place(sort *gadgetType, at grid.Point) {
	t.gadgets = append(slices.Clone(t.gadgets), gadget{sort, at, sort.rounds})
}

// Steer implements [robots.Steering]. Of two lures, the newer counts.
func (t *turn) Steer(own robots.Chaser, chase robots.Chase) (d grid.Direction, because string) {
	for _, g := range t.gadgets {
		if g.holds != "" && g.covers(chase.Robot) {
			return grid.Stay, g.holds
		}
		if g.lures {
			chase.Player = g.at
			because = "it chases the " + g.name
		}
	}
	d, ownReason := own.Step(chase)
	return d, cmp.Or(because, ownReason)
}

func (t *turn) springGadgets() {
	var kept []gadget
	for _, g := range t.gadgets {
		if g.springs != nil && t.obstacleAt(g.at) != "" {
			g.springs(t, g.at)
		} else {
			kept = append(kept, g)
		}
	}
	t.gadgets = kept
}

func (t *turn) ageGadgets() {
	var kept []gadget
	for _, g := range t.gadgets {
		g.left = max(0, g.left-1)
		switch {
		case g.rounds == 0 || g.left > 0:
			kept = append(kept, g)
		case g.ends != nil:
			g.ends(t, g.at)
		}
	}
	t.gadgets = kept
}
