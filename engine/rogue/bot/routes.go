package bot

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

// wayOn leads to the player's objective if he knows where it is, and otherwise to
// unseen ground. It minds no creature, or it would change as they come into view.
func wayOn(v rules.View) []grid.Point {
	isGoal := func(p grid.Point) bool {
		things, _ := v.ThingsAt(p)
		return things.Has(v.Objective())
	}
	if route := routeTo(v, isGoal); route != nil {
		return route
	}
	return routeTo(v, func(p grid.Point) bool {
		_, seen := v.ThingsAt(p)
		return !seen
	})
}

func routeTo(v rules.View, isGoal func(grid.Point) bool) []grid.Point {
	return grid.Route(v, v.Player().At, func(p grid.Point) bool { return isPassable(v, p) }, isGoal)
}

// isPassable reports whether a square is known to be floor, or can be made so by blows.
func isPassable(v rules.View, p grid.Point) bool {
	things, seen := v.ThingsAt(p)
	return seen && things.Passable()
}

func stepAlong(v rules.View, route []grid.Point) engine.Action {
	if route == nil {
		return rogue.Wait
	}
	return rogue.Walk(v.Player().At.Toward(route[0]))
}
