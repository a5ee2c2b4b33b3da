package content

import "robotworld/engine/rogue/rules"

// HuntingRange is how many steps away a spider notices its prey.
const HuntingRange = 7

// Spider hunts the player and rabbits.
var Spider = &rules.Kind{
	Name: "spider", Symbol: 'S', HP: 6, Attack: 8, Defence: 3, Damage: 1, Worth: 3, Behaviour: hunter{}, Fierce: true,
	About: "Hunts you and the rabbits. The deeper you go, the worse they get.",
}

// The spiders of the deeper levels: label, HP, attack, defence, damage, experience.
var (
	CaveSpider  = spiderVariety("cave spider", 9, 10, 6, 2, 5)
	WolfSpider  = spiderVariety("wolf spider", 13, 12, 10, 2, 8)
	TombSpider  = spiderVariety("tomb spider", 17, 14, 14, 3, 14)
	SpiderQueen = spiderVariety("spider queen", 34, 18, 17, 4, 40)
)

func spiderVariety(label string, hp, attack, defence, damage, worth int) *rules.Kind {
	k := *Spider
	k.Label, k.HP, k.Attack, k.Defence, k.Damage, k.Worth = label, hp, attack, defence, damage, worth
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
