package tools

import (
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// Mallet pushes.
var Mallet = &rules.Kind{
	Name: "mallet", Symbol: '^', HP: 3, Defence: sturdy, Tool: pusher{atCreature{within: 1}}, WearsOut: true,
	About: "Knocks the creature beside you 3 squares back and dazes it. If it hits something, both take your blow.",
}

const (
	pushLength = 3
	pushDaze   = 2 // turns, with the one in which it is pushed
)

type pusher struct{ atCreature }

func (pusher) Verb() string { return "swing" }

func (pusher) Apply(t *rules.Turn, _ int, target grid.Point) {
	toward := t.Self().At.Toward(target)
	pushed, _ := t.Other(target, "it was knocked back")
	daze(pushed, pushDaze, "reel back")
	obstacle, stopped := slide(pushed, toward, pushLength)
	switch {
	case !stopped:
	case t.Level().ThingsAt(obstacle).Has(content.Pit):
		content.Fall(pushed)
	default:
		t.Strike(pushed.Self().At, rules.BlowOf(t.Self()))
		if t.Level().ActorAt(obstacle) != nil {
			t.Strike(obstacle, rules.BlowOf(t.Self()))
		}
	}
}
