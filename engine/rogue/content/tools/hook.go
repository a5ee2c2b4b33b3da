package tools

import (
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// Hook pulls.
var Hook = &rules.Kind{
	Name: "hook", Symbol: 'H', HP: 3, Defence: sturdy, Tool: puller{atCreature{within: hookLength}}, WearsOut: true,
	About: "Drags a creature up to 5 squares away to your side, or into a pit on the way. It is dazed for 3 turns.",
}

const (
	hookLength = 5
	hookDaze   = 3 // turns, with the one in which it is caught
)

type puller struct{ atCreature }

func (puller) Verb() string { return "cast" }

func (puller) Apply(t *rules.Turn, _ int, target grid.Point) {
	caught, _ := t.Other(target, "it was hooked")
	daze(caught, hookDaze, "stumble toward you")
	obstacle, _ := slide(caught, target.Toward(t.Self().At), hookLength)
	if t.Level().ThingsAt(obstacle).Has(content.Pit) {
		content.Fall(caught)
	}
}
