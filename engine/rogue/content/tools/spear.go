package tools

import (
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// Spear is thrown, and can be picked up again.
var Spear = &rules.Kind{
	Name: "spear", Symbol: '|', HP: 1, Defence: sturdy, Tool: missile{atCreature{within: spearLength}},
	About: "Throw it at a creature up to 4 squares away, for 2 more damage than your blow. Fetch it to throw it again.",
}

const (
	spearLength = 4
	spearDamage = 2 // on top of the thrower's
)

type missile struct{ atCreature }

func (missile) Verb() string { return "throw" }

func (missile) Apply(t *rules.Turn, place int, target grid.Point) {
	blow := rules.BlowOf(t.Self())
	blow.Damage += spearDamage
	t.Strike(target, blow)
	throw(t, place, target)
}
