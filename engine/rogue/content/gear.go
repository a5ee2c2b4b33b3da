package content

import "robotworld/engine/rogue/rules"

// Sword raises attack and damage.
var Sword = &rules.Kind{
	Name: "sword", Symbol: ')', HP: 10, Defence: 12, Effect: Weapon{Attack: 2, Damage: 1},
	About: "Use it to raise your attack and damage.",
}

// Armour raises defence.
var Armour = &rules.Kind{
	Name: "armour", Article: "some", Symbol: ']', HP: 15, Defence: 14, Effect: Protection{Defence: 4},
	About: "Use it to raise your defence. An attack that is no higher does nothing.",
}

// The gear of the deeper levels.
var (
	LongSword   = gearVariety(Sword, "long sword", Weapon{Attack: 3, Damage: 2})
	RuneSword   = gearVariety(Sword, "rune sword", Weapon{Attack: 5, Damage: 4})
	ChainArmour = gearVariety(Armour, "chain armour", Protection{Defence: 6})
	PlateArmour = gearVariety(Armour, "plate armour", Protection{Defence: 8})
)

func gearVariety(base *rules.Kind, label string, effect rules.Effect) *rules.Kind {
	k := *base
	k.Label = label
	k.Effect = effect
	return &k
}

// Weapon is the effect of gear for the hand.
type Weapon struct{ Attack, Damage int }

// Verb implements [rules.Effect].
func (Weapon) Verb() string { return "wield" }

// Benefit implements [rules.Effect].
func (w Weapon) Benefit(rules.Item) rules.Benefit {
	return rules.Benefit{Slot: "hand", Attack: w.Attack, Damage: w.Damage}
}

// Apply implements [rules.Effect].
func (Weapon) Apply(t *rules.Turn, place int) (string, error) {
	t.Wear(place)
	return "", nil
}

// Protection is the effect of gear for the body.
type Protection struct{ Defence int }

// Verb implements [rules.Effect].
func (Protection) Verb() string { return "put on" }

// Benefit implements [rules.Effect].
func (p Protection) Benefit(rules.Item) rules.Benefit {
	return rules.Benefit{Slot: "body", Defence: p.Defence}
}

// Apply implements [rules.Effect].
func (Protection) Apply(t *rules.Turn, place int) (string, error) {
	t.Wear(place)
	return "", nil
}
