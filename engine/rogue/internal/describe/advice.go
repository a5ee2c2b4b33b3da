package describe

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/rogue/rules"
)

// ByAdvice is the [Describer] that says how a fight would go, what a creature plans, and what a thing is for.
type ByAdvice struct{}

// Creature implements [Describer].
func (ByAdvice) Creature(v rules.View, c rules.Placed) []string {
	heading := engine.Sentence(fmt.Sprintf("%s, %d HP", c.Kind().Some(1), c.HP()))
	if c.Kind().Tame {
		return []string{heading, v.PlanOf(c), c.Kind().About}
	}
	return []string{heading, fight(v, c.Creature), v.PlanOf(c), belongings(c.Creature), c.Kind().About}
}

// Item implements [Describer].
func (ByAdvice) Item(_ rules.View, item rules.Item) []string {
	return []string{engine.Sentence(item.Kind().Some(1) + item.Note()), item.Kind().About}
}

// Goal implements [Describer]. It also says what to do about a creature that stands on the key.
func (ByAdvice) Goal(v rules.View) string {
	key := v.Ruleset().Quest.Key
	if v.Status() != engine.Playing || v.Objective() != key {
		return goal(v)
	}
	at, known := nearest(v, key)
	guard := v.ActorAt(at)
	if !known || guard == nil || guard.IsPlayer() {
		return goal(v)
	}
	advice := "Kill it or move it, and pick " + key.The() + " up."
	return engine.Sentence(guard.Kind().The()+" stands on "+key.The()) + " " + advice
}

func fight(v rules.View, c *rules.Creature) string {
	mine, its := rules.BlowOf(v.Player()), rules.BlowOf(c)
	attack := "Your blows do nothing to it"
	if mine.Lands(c) && mine.Damage > 0 {
		attack = "You kill it in " + engine.Count(blowsToKill(mine, c), "blow")
	}
	switch {
	case its.Damage <= 0:
		return attack + "; it never strikes."
	case !its.Lands(v.Player()):
		return attack + "; it cannot get through your armour."
	}
	return fmt.Sprintf("%s; it hits for %d.", attack, its.Damage)
}
