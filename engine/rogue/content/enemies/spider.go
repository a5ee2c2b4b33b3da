package enemies

import (
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// Spider bites what is beside it.
var Spider = &rules.Kind{
	Name: "spider", Symbol: 'S', HP: 2, Attack: 11, Defence: 3, Damage: 3, Worth: 2,
	Behaviour: hunter{}, Fierce: true, Sleeps: true, Lure: content.Rabbit,
	About: "Bites if you end your turn beside it. " +
		"It waits for other spiders to close in with it, and would rather hunt a rabbit.",
}

const (
	preyRange = 6 // from so many steps away it leaves the player for a rabbit
	packRange = 5 // it waits for a spider that is within so many steps of the player
	mostLurks = 2 // turns in a row
)

// lurked is a spider's memory: the turns that it has just spent waiting for another.
type lurked int

type hunter struct{ biter }

func (hunter) Decide(s rules.Situation) rules.Intent {
	waited := rules.Recall[lurked](s)
	rules.Remember(s, lurked(0))
	if s.Strikes() {
		return bitePlayer
	}
	if bite, ok := s.Beside(content.Rabbit); ok {
		return rules.Intent{Action: bite, Why: "a rabbit is next to it"}
	}
	if step, ok := s.Toward(content.Rabbit, preyRange); ok && step != rules.Wait {
		return rules.Intent{Action: step, Why: "it would rather hunt a rabbit than you"}
	}
	if stepsToPlayer(s) == 2 && waited < mostLurks && mateIsComing(s) {
		rules.Remember(s, waited+1)
		return rules.Intent{Action: rules.Wait, Why: "it waits for another spider"}
	}
	return rules.Intent{Action: approach(s), Why: "it hunts you"}
}

// mateIsComing reports whether another spider is on its way, and none is close enough to close in now.
func mateIsComing(s rules.Situation) (coming bool) {
	for c := range s.Level().Actors() {
		if c.Kind() != s.Self().Kind() || c.At == s.Position() || c.Asleep() {
			continue
		}
		steps := c.At.StraightSteps(s.PlayerAt())
		if steps <= 2 {
			return false
		}
		coming = coming || steps <= packRange
	}
	return coming
}
