package content

import "robotworld/engine/rogue/rules"

// Rabbit lives on carrots, and never attacks.
var Rabbit = &rules.Kind{
	Name: "rabbit", Symbol: 'R', HP: 10, Defence: 2, Worth: 1, Behaviour: grazer{}, Food: Carrot,
	About: "Harmless and always hungry. It will beat you to the carrots.",
}

type grazer struct{}

func (grazer) Decide(s rules.Situation) rules.Intent {
	if s.StandsOn(Carrot) {
		return rules.Intent{Action: rules.Wait, Why: "it has a carrot to finish"}
	}
	if step, ok := s.Toward(Carrot, rules.AnyDistance); ok {
		return rules.Intent{Action: step, Why: "it wants the nearest carrot"}
	}
	return rules.Intent{Action: rules.Wait, Why: "it can reach no carrot"}
}
