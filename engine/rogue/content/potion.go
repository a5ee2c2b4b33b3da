package content

import (
	"fmt"

	"robotworld/engine/rogue/rules"
)

// Potion heals.
var Potion = &rules.Kind{
	Name: "potion", Symbol: '!', HP: 1, Effect: Medicine{Heals: 12},
	About: "Drink it to heal up to 12 HP.",
}

// Medicine is the effect of an item that heals a fixed number of HP, and is then gone.
type Medicine struct{ Heals int }

// Verb implements [rules.Effect].
func (Medicine) Verb() string { return "drink" }

// Benefit implements [rules.Effect].
func (m Medicine) Benefit(rules.Item) rules.Benefit { return rules.Benefit{Heals: m.Heals} }

// Apply implements [rules.Effect].
func (m Medicine) Apply(t *rules.Turn, place int) (string, error) {
	t.TakeFromPack(place)
	return fmt.Sprintf("heal %d HP", t.Heal(m.Heals)), nil
}
