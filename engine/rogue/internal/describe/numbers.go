package describe

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/rogue/rules"
)

// ByNumbers is the [Describer] that gives each thing's numbers, and says whether a blow would land.
type ByNumbers struct{}

// Creature implements [Describer].
func (ByNumbers) Creature(v rules.View, c rules.Placed) []string {
	return []string{numbersOf(c.Creature), playersBlow(v, c), creaturesBlow(v, c.Creature), belongings(c.Creature)}
}

// Item implements [Describer].
func (ByNumbers) Item(v rules.View, item rules.Item) []string {
	numbers := fmt.Sprintf("%s%s: %d HP, defence %d", item.Kind().Some(1), item.Note(), item.HP(), item.Defence())
	return []string{engine.Sentence(numbers), playersBlow(v, item)}
}

// Goal implements [Describer].
func (ByNumbers) Goal(v rules.View) string { return goal(v) }

// playersBlow says what the player's blows would do to a target.
func playersBlow(v rules.View, target rules.Thing) string {
	blow := rules.BlowOf(v.Player())
	switch {
	case !blow.Lands(target):
		return "Your blow would not land."
	case blow.Damage <= 0:
		return "Your blow would land, but do no harm."
	}
	return "Your blow would land: " + engine.Count(blowsToKill(blow, target), "hit") + " to finish it."
}

// creaturesBlow says what c's blows would do to the player.
func creaturesBlow(v rules.View, c *rules.Creature) string {
	switch {
	case c.Attack() == 0:
		return "It never attacks."
	case !rules.BlowOf(c).Lands(v.Player()):
		return "Its blow would not land on you."
	case !c.Hostile():
		return "It is peaceful now, but its blow would land on you."
	}
	return "Its blow would land on you."
}
