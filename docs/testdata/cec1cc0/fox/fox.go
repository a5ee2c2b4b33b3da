package main

import (
	"robotworld/app/rogue101"
	"robotworld/app/ui"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
)

// hunter bites the player, and chases him from up to six steps away.
type hunter struct{}

func (hunter) Decide(s rogue.Situation) rogue.Intent {
	if bite, ok := s.Beside(rogue.Player); ok {
		return rogue.Intent{Action: bite, Why: "it has caught you"}
	}
	if step, ok := s.Toward(rogue.Player, 6); ok {
		return rogue.Intent{Action: step, Why: "it smells you"}
	}
	return rogue.Intent{Action: s.Wander(), Why: "it smells nothing"}
}

// Fierce makes Explore stop for it. Worth is the experience for killing it.
var fox = &rogue.Kind{
	Name: "fox", Symbol: 'F', About: "Chases you.", Behaviour: hunter{}, Fierce: true,
	HP: 8, Attack: 9, Defence: 5, Damage: 2, Worth: 4,
}

var berry = &rogue.Kind{Name: "berry", Plural: "berries", Symbol: 'B', About: "Heals 3 HP.", HP: 3, Effect: content.Food{}}

func main() {
	ui.Run(rogue101.New(rogue.Game{}.With(fox, berry)))
}
