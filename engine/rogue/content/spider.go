package content

import "robotworld/engine/rogue/rules"

// HuntingRange is how many steps away a spider notices its prey.
const HuntingRange = 7

// Spider hunts the player and rabbits.
var Spider = &rules.Kind{
	Name: "spider", Symbol: 'S', HP: 6, Attack: 8, Defence: 3, Damage: 1, Worth: 3, Behaviour: hunter{}, Fierce: true,
	About: "Hunts you and the rabbits. The deeper you go, the worse they get.",
}

// The spiders of the deeper levels.
var (
	CaveSpider  = spider(rules.Kind{Label: "cave spider", HP: 9, Attack: 10, Defence: 6, Damage: 2, Worth: 5})
	WolfSpider  = spider(rules.Kind{Label: "wolf spider", HP: 13, Attack: 12, Defence: 10, Damage: 2, Worth: 8})
	TombSpider  = spider(rules.Kind{Label: "tomb spider", HP: 17, Attack: 14, Defence: 14, Damage: 3, Worth: 14})
	SpiderQueen = spider(rules.Kind{Label: "spider queen", HP: 34, Attack: 18, Defence: 17, Damage: 4, Worth: 40})
)

// spider makes a kind with a label and numbers of its own into a variety of [Spider].
func spider(k rules.Kind) *rules.Kind {
	k.Name = Spider.Name
	k.Symbol = Spider.Symbol
	k.About = Spider.About
	k.Behaviour = Spider.Behaviour
	k.Fierce = true
	return &k
}

type hunter struct{}

func (hunter) Decide(s rules.Situation) rules.Intent {
	if bite, ok := s.Beside(Player); ok {
		return rules.Intent{Action: bite, Why: "you are next to it"}
	}
	if bite, ok := s.Beside(Rabbit); ok {
		return rules.Intent{Action: bite, Why: "a rabbit is next to it"}
	}
	if step, ok := s.Toward(Player, HuntingRange); ok {
		return rules.Intent{Action: step, Why: "you are near, and it hunts you"}
	}
	if step, ok := s.Toward(Rabbit, HuntingRange); ok {
		return rules.Intent{Action: step, Why: "it hunts a rabbit that is near"}
	}
	return rules.Intent{Action: s.Wander(), Why: "no prey is near, so it wanders"}
}
