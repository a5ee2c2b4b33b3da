// Package tools holds the items of version 2 that are aimed in a direction, one
// to a file. Each is a [rules.Tool]. A tool's HP are the uses that it has left.
//
// Links depend on these numbers and behaviours. To change one, add a new kind
// for a new version of the rules.
package tools

import (
	"errors"
	"fmt"
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// sturdy is a defence that no blow beats, so that a strike takes none of a tool's uses.
const sturdy = 99

// atCreature aims a tool at the nearest creature in a line.
type atCreature struct{ within int }

func (a atCreature) Target(l *rules.Level, from grid.Point, toward grid.Direction) (grid.Point, error) {
	for _, p := range l.Line(from, toward, a.within) {
		if l.ActorAt(p) != nil {
			return p, nil
		}
	}
	if a.within == 1 {
		return from, errors.New("no creature is beside you that way")
	}
	return from, fmt.Errorf("no creature is within %d squares that way", a.within)
}

// farthest returns the last square of a line that is fit for something.
func farthest(line []grid.Point, fit func(grid.Point) bool) (grid.Point, error) {
	for _, p := range slices.Backward(line) {
		if fit(p) {
			return p, nil
		}
	}
	return grid.Point{}, errors.New("there is no room that way")
}

// throw moves the item at a place of the pack to a square of the level.
func throw(t *rules.Turn, place int, to grid.Point) {
	_ = t.Lay(to, t.TakeFromPack(place)) // refused only off the level
}

// daze makes a creature lose so many turns, and reports what the tool makes it do.
func daze(t *rules.Turn, turns int, verb string) {
	t.Daze(turns)
	t.Report(rules.Deed{Actor: t.Self(), Verb: verb, Rule: "It is dazed, and gives up a charge or a raised blow."})
}

// slide moves a creature so many squares, or until a square is not free.
func slide(t *rules.Turn, toward grid.Direction, squares int) (obstacle grid.Point, stopped bool) {
	end := t.Self().At
	for ; squares > 0 && t.Level().Free(end.Step(toward)); squares-- {
		end = end.Step(toward)
	}
	_ = t.MoveTo(end) // refused only if it has no room to move at all
	return end.Step(toward), squares > 0
}
