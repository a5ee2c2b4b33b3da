package content

import "robotworld/engine/rogue/rules"

// Carrot feeds rabbits, and the player too.
var Carrot = &rules.Kind{
	Name: "carrot", Symbol: 'C', HP: 5, Effect: Food{}, Plentiful: true,
	About: "Eat it to heal up to 5 HP.",
}

// Food is the effect of an item that heals as many HP as it has left, and is then gone.
type Food struct{}

// Verb implements [rules.Effect].
func (Food) Verb() string { return "eat" }

// Benefit implements [rules.Effect].
func (Food) Benefit(item rules.Item) rules.Benefit {
	if item.HP() == 0 {
		return rules.Benefit{Other: "heals 0"} // a label leaves out a number that is 0
	}
	return rules.Benefit{Heals: item.HP()}
}

// Apply implements [rules.Effect].
func (Food) Apply(t *rules.Turn, place int) (string, error) {
	return Medicine{Heals: t.Self().Pack().At(place).HP()}.Apply(t, place)
}
