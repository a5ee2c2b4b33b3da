package travel

import (
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// longestDetour is how many more steps it is worth to go round creatures.
const longestDetour = 10

// Map is the level as the player knows it, to find routes on. A route is the
// squares to step on, in order; it is nil if he knows no way.
type Map struct{ rules.View }

// RouteTo leads to the nearest known thing of a kind.
func (m Map) RouteTo(kind *rules.Kind) []grid.Point {
	return m.anyRoute(func(p grid.Point) bool { return m.Holds(p, kind) })
}

// RouteToUnseen leads to the nearest floor that borders on unseen squares.
func (m Map) RouteToUnseen() []grid.Point { return m.floorRoute(m.bordersUnseen) }

// floorRoute leads over known floor to the nearest goal. It goes round the
// creatures in sight where that is not much longer.
func (m Map) floorRoute(goal func(grid.Point) bool) []grid.Point {
	direct := m.shortestRoute(m.isFloor, goal)
	if !slices.ContainsFunc(direct, m.isOccupied) {
		return direct
	}
	detour := m.shortestRoute(m.IsOpen, goal)
	if detour == nil || len(detour) > len(direct)+longestDetour {
		return direct
	}
	return detour
}

// shortestRoute begins with an unmarked step, if that makes it no longer.
func (m Map) shortestRoute(open, goal func(grid.Point) bool) []grid.Point {
	start := m.Player().At
	route := grid.Route(m, start, open, goal)
	if len(route) == 0 || !m.isMarked(route[0]) {
		return route
	}
	safe := func(p grid.Point) bool { return open(p) && (start.StraightSteps(p) > 1 || !m.isMarked(p)) }
	if other := grid.Route(m, start, safe, goal); len(other) == len(route) {
		return other
	}
	return route
}

func (m Map) isMarked(p grid.Point) bool { return m.ThreatsAt(p) != nil }

// anyRoute is like floorRoute, but leads through what can be broken if nothing else does.
func (m Map) anyRoute(goal func(grid.Point) bool) []grid.Point {
	if route := m.floorRoute(goal); route != nil {
		return route
	}
	passable := func(p grid.Point) bool { return m.isFloor(p) || m.things(p).Breakable() }
	return grid.Route(m, m.Player().At, passable, goal)
}

// things returns what is known to lie on p, which is nothing if p is unseen.
func (m Map) things(p grid.Point) rules.Pile {
	things, _ := m.ThingsAt(p)
	return things
}

// Holds reports whether a thing of this kind is known to lie on p.
func (m Map) Holds(p grid.Point, kind *rules.Kind) bool { return m.things(p).Has(kind) }

// IsOpen reports whether p is known floor with no creature in sight on it.
func (m Map) IsOpen(p grid.Point) bool { return m.isFloor(p) && !m.isOccupied(p) }

func (m Map) isFloor(p grid.Point) bool {
	things, seen := m.ThingsAt(p)
	return seen && things.Walkable()
}

// isOccupied reports whether a creature is on p that will not change places with the player.
func (m Map) isOccupied(p grid.Point) bool {
	c := m.ActorAt(p)
	return c != nil && !c.Kind().Tame
}

func (m Map) bordersUnseen(p grid.Point) bool {
	if !m.isFloor(p) {
		return false
	}
	for _, q := range p.Neighbours() {
		if _, seen := m.ThingsAt(q); !seen && m.Contains(q) {
			return true
		}
	}
	return false
}

// worthAVisit reports whether p has something useful, and the player has not stood there.
func (m Map) worthAVisit(p grid.Point) bool {
	for b := range m.things(p).Batches() {
		if m.isUseful(b.Item) {
			return !m.Visited(p)
		}
	}
	return false
}

func (m Map) isUseful(item rules.Item) bool {
	kind := item.Kind()
	switch {
	case kind.Plentiful && !m.Dark():
		return false
	case item.Benefit().Slot != "":
		return m.Player().WouldGainFrom(item)
	}
	return kind.Effect != nil || kind.Tool != nil || kind.Money || kind.Is(m.Ruleset().Quest.Key)
}
