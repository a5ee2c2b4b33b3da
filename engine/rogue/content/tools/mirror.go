package tools

import (
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// Mirror swaps.
var Mirror = &rules.Kind{
	Name: "mirror", Symbol: '(', HP: 2, Defence: sturdy, WearsOut: true, Transports: true,
	Tool:  swapper{atCreature{within: mirrorLength}},
	About: "Change places with a creature up to 6 squares away. It is dazed for 2 turns.",
}

const (
	mirrorLength = 6
	mirrorDaze   = 2 // turns, with the one in which it is moved
)

type swapper struct{ atCreature }

func (swapper) Verb() string { return "flash" }

func (swapper) Apply(t *rules.Turn, _ int, target grid.Point) {
	other, _ := t.Other(target, "it changed places with you")
	daze(other, mirrorDaze, "take your place")
	_ = t.Swap(other) // both are there
}
