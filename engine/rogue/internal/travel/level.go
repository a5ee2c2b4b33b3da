package travel

import (
	"errors"
	"strings"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// ExploreLevel is [Explore], but it ends beside the stairs, as they lead only
// one way. There it says what is left on the level.
func ExploreLevel(v rules.View) *Journey {
	j := Explore(v)
	j.staysOnLevel = true
	return j
}

// stopAtStairs tells the player where the stairs are, and what he would leave behind.
func (m Map) stopAtStairs(stairs grid.Point) error {
	where := m.Player().At.Bearing(stairs)
	text := m.Ruleset().Quest.Stairs.The() + " are " + where + "; step on them to go down for good. "
	left := m.leftBehind()
	if left == nil {
		return errors.New(text + "Nothing that you know of remains here")
	}
	const mostTold = 3
	if len(left) > mostTold {
		left = append(left[:mostTold], "and more besides")
	}
	return errors.New(text + "Still here: " + strings.Join(left, "; "))
}

// leftBehind lists the walls that may hide something, and then the useful things that still lie about.
func (m Map) leftBehind() (left []string) {
	var things []string
	for at := range m.Squares() {
		pile, where := m.things(at), " "+m.Player().At.Bearing(at)
		if pile.Breakable() {
			left = append(left, pile.Terrain().Some(1)+" to break,"+where)
		}
		for b := range pile.Batches() {
			if m.isUseful(b.Item) {
				things = append(things, b.Kind().Some(b.Count)+","+where)
			}
		}
	}
	return append(left, things...)
}
