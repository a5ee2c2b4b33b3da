package enemies

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// Beetle is a walking bomb.
var Beetle = &rules.Kind{
	Name: "beetle", Symbol: 'E', HP: 5, Attack: 15, Defence: 30, Damage: 7, Worth: 2,
	Behaviour: bomber{}, Fierce: true, Sleeps: true,
	About: "No blow hurts it. Beside you it swells, then bursts over the eight squares round it, on friend and foe.",
}

// swollen is a beetle's memory: it bursts on its next turn.
type swollen bool

type bomber struct{}

func (bomber) Reach(s rules.Situation) []grid.Point {
	if !rules.Recall[swollen](s) {
		return nil
	}
	return ring(s.Position())
}

func (bomber) Plan(s rules.Situation) string {
	if rules.Recall[swollen](s) {
		return "It will burst, wherever you go."
	}
	return ""
}

func (bomber) Decide(s rules.Situation) rules.Intent {
	if rules.Recall[swollen](s) {
		return rules.Intent{Action: actionFunc(burst), Why: "it had swollen, and burst"}
	}
	return rules.Intent{Action: actionFunc(closeIn), Why: "it wants to be beside you"}
}

func closeIn(t *rules.Turn) {
	s := t.Situation()
	walk(t, approach(s))
	if stepsToPlayer(s) == 1 {
		rules.Remember(s, swollen(true))
		report(t, "swell", "It bursts a turn later.")
	}
}

func burst(t *rules.Turn) {
	report(t, "burst", "It hits all that stands round it.")
	strikeAll(t, ring(t.Self().At))
	t.Perish(rules.Remark{Rule: "That was the end of the beetle.", Drawing: t.Self().Cue(engine.Destroy, t.Self().At)})
}
