package run

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// offered is how many upgrades there are to choose from.
const offered = 3

// Upgrade is a reward for a cleared wave. It brings some uses of a tool, or a
// power for the rest of the run, or both. None changes what a safe step does.
type Upgrade struct {
	engine.Kind
	Tool *Tool
	Uses int

	needsOneOf []*Upgrade // before it is offered

	// The powers. An upgrade that has one is offered only once.
	pushReach int                          // how far a heap can be pushed at a robot
	afterLeap func(t *turn, at grid.Point) // before the player lands
	afterTrap func(t *turn, at grid.Point) // where a mine, a decoy or a pushed heap has done its work
}

// Lasts reports whether the upgrade has a power for the rest of the run.
func (u *Upgrade) Lasts() bool { return u.pushReach > 0 || u.afterLeap != nil || u.afterTrap != nil }

// Upgrades lists all that this version of the rules can offer.
func (w *World) Upgrades() []*Upgrade { return slices.Clone(w.rules.upgrades) }

// Held returns the upgrades that have been chosen, each once.
func (w *World) Held() []*Upgrade { return slices.Clone(w.held) }

// Offers returns the upgrades to choose from, or none while the wave goes on.
func (w *World) Offers() []*Upgrade { return slices.Clone(w.offers) }

func (w *World) holds(u *Upgrade) bool { return slices.Contains(w.held, u) }

func (w *World) take(u *Upgrade) {
	if !w.holds(u) {
		w.held = append(slices.Clone(w.held), u)
	}
	if u.Tool != nil {
		w.addUses(u.Tool, u.Uses)
	}
}

// drawOffers shuffles all upgrades before it looks at the player's, so that two
// players of one seed get the same offers as far as they can.
func (w *World) drawOffers(run engine.Dice) (offers []*Upgrade) {
	dice := diceFor(run, forOffers, w.wave, 0)
	left := slices.Clone(w.rules.upgrades)
	for len(offers) < offered {
		u := engine.TakeAny(&left, &dice)
		ready := u.needsOneOf == nil || slices.ContainsFunc(u.needsOneOf, w.holds)
		if ready && (!u.Lasts() || !w.holds(u)) {
			offers = append(offers, u)
		}
	}
	return offers
}
