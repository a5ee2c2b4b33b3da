// Package trail leads creatures to what they want, and round each other.
package trail

import "robotworld/engine/grid"

// Trail leads to the nearest of some squares. Any number of creatures can follow
// one trail, so a round costs squares plus actors, and not squares times actors.
type Trail struct {
	distances grid.Distances
	middle    grid.Point // of all the targets
}

// New lays a trail over the open squares that are within so many steps of a target.
func New(area grid.Area, targets []grid.Point, within int, open func(grid.Point) bool) *Trail {
	var sum grid.Point
	for _, p := range targets {
		sum = sum.Add(p)
	}
	n := max(1, len(targets))
	return &Trail{grid.Flood(area, targets, within, open), grid.Pt(sum.X/n, sum.Y/n)}
}

// Follow returns the best free square beside from, or from itself to wait. It
// reports whether the trail passes there at all.
func (t *Trail) Follow(from grid.Point, free func(grid.Point) bool) (to grid.Point, ok bool) {
	if steps, _ := t.distances.At(from); steps <= 0 {
		return from, false
	}
	to, best := from, useless
	for _, p := range from.Neighbours() {
		rank := t.rank(from, p, free)
		if rank > best || rank == best && best > useless && t.offCentre(p) < t.offCentre(to) {
			to = p
			best = rank
		}
	}
	return to, true
}

// offCentre settles a tie between steps in favour of the side with the most
// targets, so that a rabbit does not end up far from the rest of a field.
func (t *Trail) offCentre(p grid.Point) int {
	gap := p.Sub(t.middle)
	return gap.X*gap.X + gap.Y*gap.Y
}

// The ranks of a step, worst first.
const (
	useless = iota
	aside
	closer
	closerAndClear
)

// rank looks one step further. That is what gets a creature round another,
// where it would otherwise queue behind it.
func (t *Trail) rank(from, to grid.Point, free func(grid.Point) bool) int {
	if !free(to) {
		return useless
	}
	isCloser, leadsOn := t.distances.Closer(to, from), t.leadsOn(to, free)
	switch {
	case isCloser && leadsOn:
		return closerAndClear
	case isCloser:
		return closer
	case leadsOn:
		return aside
	}
	return useless
}

// leadsOn reports whether the trail ends at or beside p, or goes on by a free square.
func (t *Trail) leadsOn(p grid.Point, free func(grid.Point) bool) bool {
	steps, reached := t.distances.At(p)
	if steps <= 1 {
		return reached
	}
	for _, q := range p.Neighbours() {
		if next, _ := t.distances.At(q); next == steps-1 && free(q) {
			return true
		}
	}
	return false
}
