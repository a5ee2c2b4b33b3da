package robots

import (
	"slices"

	"robotworld/engine/grid"
)

// inTransit is where a player is whose landing was left open.
var inTransit = grid.Pt(grid.MaxSide, grid.MaxSide)

func (t *Turn) teleportPlayer() {
	mover := &t.players[t.mover]
	empty := emptySquaresOf(&t.World)
	from := mover.at
	mover.at = inTransit
	if to, ok := t.drawLanding(&empty); ok {
		mover.at = to
		report(t, playerTeleported{t.nameOf(t.mover), from, to})
	}
}

// teleportRobots sends on each robot that is on a portal, in reading order.
// One whose landing is left open waits there.
func (t *Turn) teleportRobots() {
	if !slices.ContainsFunc(t.robots, func(r robot) bool { return t.layout.isPortal(r.at) }) {
		return
	}
	empty := emptySquaresOf(&t.World)
	for i, r := range t.robots {
		if !t.layout.isPortal(r.at) {
			continue
		}
		if to, ok := t.drawLanding(&empty); ok {
			t.robots[i].at = to
			report(t, robotTeleported{t.export(r), to, t.steps})
		}
	}
	t.sortRobots()
}

// drawLanding takes one of the empty squares. There always is one: each piece
// was dealt a floor square, and a new pile costs one square but two robots.
// An imagined turn with no supposed draw left leaves the landing open.
func (t *Turn) drawLanding(empty *emptySquares) (landing grid.Point, ok bool) {
	if t.dice != nil {
		return empty.take(t.dice.Roll(empty.count())), true
	}
	if len(t.supposed) > 0 {
		choice := t.supposed[0]
		t.supposed = t.supposed[1:]
		return empty.take(choice), true
	}
	if t.openDraw == 0 && !t.anyWrecked() { // after a catch, no draw matters
		t.openDraw = empty.count()
	}
	return grid.Point{}, false
}

// emptySquares numbers the empty squares in reading order without listing
// them, so that a teleport costs no more on a large board than on a small one.
type emptySquares struct {
	floor []grid.Point
	taken []int // indexes in floor, rising
}

func emptySquaresOf(w *World) emptySquares {
	taken := make([]int, 0, len(w.players)+len(w.robots)+len(w.piles))
	occupy := func(p grid.Point) {
		i, onFloor := slices.BinarySearchFunc(w.layout.floor, p, readingOrder)
		if place, found := slices.BinarySearch(taken, i); onFloor && !found {
			taken = slices.Insert(taken, place, i)
		}
	}
	for _, p := range w.players {
		occupy(p.at)
	}
	for _, r := range w.robots {
		occupy(r.at)
	}
	for _, pile := range w.piles {
		occupy(pile)
	}
	return emptySquares{w.layout.floor, taken}
}

func (e *emptySquares) count() int { return len(e.floor) - len(e.taken) }

// take returns empty square number n, which then is empty no longer.
func (e *emptySquares) take(n int) grid.Point {
	skipped := 0
	for skipped < len(e.taken) && e.taken[skipped] <= n+skipped {
		skipped++
	}
	e.taken = slices.Insert(e.taken, skipped, n+skipped)
	return e.floor[n+skipped]
}
