package bot

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// The bots share what is in this file. Each function returns nil if its action is not called for.

// attackWeakest returns an attack on one of the creatures, or nil if none is beside the player.
func attackWeakest(v rules.View, creatures []rules.Placed) engine.Action {
	here := v.Player().At
	outOfReach := func(c rules.Placed) bool { return here.StraightSteps(c.At) != 1 }
	beside := slices.DeleteFunc(slices.Clone(creatures), outOfReach)
	if len(beside) == 0 {
		return nil
	}
	weakest := slices.MinFunc(beside, func(a, b rules.Placed) int { return a.HP() - b.HP() })
	return rogue.Walk(here.Toward(weakest.At))
}

func takeKey(v rules.View) engine.Action {
	floor, _ := v.ThingsAt(v.Player().At)
	if place := floor.Find(v.Ruleset().Quest.Key); place >= 0 {
		return rogue.Handle{Verb: rogue.PickUp, Place: place}
	}
	return nil
}

func descend(v rules.View) engine.Action {
	if v.OnStairs() {
		return rules.Descent(0)
	}
	return nil
}

// heal uses food or a potion as soon as none of it would be wasted.
func heal(v rules.View) engine.Action {
	player := v.Player()
	return useFirst(player.Pack(), func(item rules.Item) bool {
		heals := item.Benefit().Heals
		return 0 < heals && heals <= player.MaxHP()-player.HP()
	})
}

func equip(v rules.View) engine.Action { return useFirst(v.Player().Pack(), v.Player().WouldGainFrom) }

// useFirst returns the use of the first item that is wanted, or nil.
func useFirst(pack rules.Pile, wanted func(rules.Item) bool) engine.Action {
	for batch := range pack.Batches() {
		if rogue.Use.Allows(batch.Item) && wanted(batch.Item) {
			return rogue.Handle{Verb: rogue.Use, Place: batch.First}
		}
	}
	return nil
}
