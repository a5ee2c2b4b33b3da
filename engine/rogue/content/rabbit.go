package content

import "robotworld/engine/rogue/rules"

// Rabbit lives on carrots, and never attacks.
var Rabbit = &rules.Kind{
	Name: "rabbit", Symbol: 'R', HP: 10, Defence: 2, Worth: 1, Behaviour: grazer{}, Food: Carrot,
	About: "Harmless and always hungry. It will beat you to the carrots.",
}

// TameRabbit is the rabbit of version 2, which can be led to the stairs.
var TameRabbit = &rules.Kind{
	Name: "rabbit", Symbol: 'R', HP: 10, Defence: 2, Behaviour: follower{},
	Tame: true, Food: Carrot, Stamina: 6, Sleeps: true, Lure: Carrot,
	About: "Follows you while you carry a carrot, and slowly starves unless you drop one. " +
		"Bring it to the stairs for 3 more HP.",
}

// scentRange is how many steps away a tame rabbit smells a carrot.
const scentRange = 6

type follower struct{}

func (follower) Decide(s rules.Situation) rules.Intent {
	if s.StandsOn(Carrot) {
		return rules.Intent{Action: rules.Wait, Why: "it has a carrot to finish"}
	}
	if step, ok := s.Toward(Carrot, scentRange); ok {
		return rules.Intent{Action: step, Why: "it smells a carrot on the ground"}
	}
	player := s.Level().ActorAt(s.PlayerAt())
	if player == nil || !player.Carries(Carrot) {
		return rules.Intent{Action: rules.Wait, Why: "it smells no carrot"}
	}
	if s.Position().StraightSteps(s.PlayerAt()) == 1 {
		return rules.Intent{Action: rules.Wait, Why: "it stays close to your carrot"}
	}
	step, _ := s.Toward(Player, 2*scentRange)
	return rules.Intent{Action: step, Why: "it follows your carrot"}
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
