package content

import "robotworld/engine/rogue/rules"

// Leprechaun collects gold and gear, and hits back once it is hurt.
var Leprechaun = &rules.Kind{
	Name: "leprechaun", Symbol: 'L', HP: 8, Attack: 9, Defence: 5, Damage: 2, Worth: 5,
	Behaviour: collector{}, Touchy: true,
	About: "Pockets gold, and uses any sword or armour it finds. Peaceful until you hit it.",
}

// gearRange is how many steps away a leprechaun notices a sword or armour.
const gearRange = 8

type collector struct{}

func (collector) Decide(s rules.Situation) rules.Intent {
	if blow, ok := s.Beside(Player); ok && s.Self().Hostile() {
		return rules.Intent{Action: blow, Why: "it has been hurt, and hits back"}
	}
	if use, ok := s.Equip(); ok {
		return rules.Intent{Action: use, Why: "it uses the best gear that it has"}
	}
	if take, ok := s.Take(Gold, Sword, Armour); ok {
		return rules.Intent{Action: take, Why: "it keeps all the gold and gear that it finds"}
	}
	if step, ok := s.Toward(Gold, rules.AnyDistance); ok {
		return rules.Intent{Action: step, Why: "it wants the nearest gold"}
	}
	for _, kind := range []*rules.Kind{Sword, Armour} {
		if step, ok := s.Toward(kind, gearRange); ok {
			return rules.Intent{Action: step, Why: "it can reach no gold, but gear lies near"}
		}
	}
	return rules.Intent{Action: s.Wander(), Why: "it can reach no gold, so it wanders"}
}
