package bot

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// longestErrand is how many steps a [Planner] goes out of its way for a thing.
const longestErrand = 8

// chooseRoute leads to something useful nearby, or else on through the dungeon.
func (p *Planner) chooseRoute(v rules.View) []grid.Point {
	wanted := func(at grid.Point) bool {
		things, _ := v.ThingsAt(at)
		_, found := firstUseful(v, things)
		return found
	}
	route := routeTo(v, wanted)
	p.errand = route != nil && len(route) <= longestErrand-p.haste()
	if !p.errand {
		route = wayOn(v)
	}
	p.goal = v.Player().At
	if route != nil && takeKey(v) == nil {
		p.goal = route[len(route)-1]
	}
	return route
}

// firstUseful finds gold, or an item that the player can use, lacks and has room for.
func firstUseful(v rules.View, things rules.Pile) (place int, found bool) {
	for b := range things.Batches() {
		kind := b.Kind()
		isNew := (kind.Tool != nil || kind.Effect != nil) && !v.Player().Carries(kind)
		if kind.Money || isNew && v.CheckRoomFor(kind) == nil {
			return b.First, true
		}
	}
	return 0, false
}

func takeUseful(v rules.View) engine.Action {
	floor, _ := v.ThingsAt(v.Player().At)
	if place, found := firstUseful(v, floor); found {
		return rogue.Handle{Verb: rogue.PickUp, Place: place}
	}
	return nil
}

// healIfLow keeps a carrot for the rabbits until it is needed.
func healIfLow(v rules.View) engine.Action {
	if 2*v.Player().HP() > v.Player().MaxHP() {
		return nil
	}
	return heal(v)
}

// shop buys the cure, which is the first offer, when the player is hurt.
// Otherwise it buys the dearest that he can pay and has room for.
func shop(v rules.View) engine.Action {
	const badWounds = 7
	if v.Player().MaxHP()-v.Player().HP() >= badWounds && v.CheckDescent(1) == nil {
		return rules.Descent(1)
	}
	for d := rules.Descent(len(v.Offers())); d > 1; d-- {
		kind, _, _ := v.Offers()[d-1].Describe(v)
		if v.CheckDescent(d) == nil && (kind.Tool == nil || v.CheckRoomFor(kind) == nil) {
			return d
		}
	}
	return rules.Descent(0)
}
