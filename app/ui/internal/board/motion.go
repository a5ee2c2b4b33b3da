package board

import (
	"robotworld/app/view/scene"
	"robotworld/engine/grid"
)

// area is a rectangle of squares.
type area struct{ first, last grid.Point }

// limitMotion lets only those pieces move that can be seen. The area stays the
// same for a whole turn, or scrolling would set pieces moving late.
func (t *Table) limitMotion(next *scene.Scene) {
	if next.Hooks["turn"] != t.shown.Hooks["turn"] {
		t.moving = nil
		if t.inView != nil {
			t.moving = new(t.inView.following(next.Focus))
		}
	}
	if t.moving != nil {
		next.StillOutside(t.moving.first, t.moving.last)
	}
}

// following returns the view, with what [Table.follow] may bring into it to keep up with the focus.
func (a area) following(focus grid.Point) area {
	widen := func(first, last, focus int) (int, int) {
		const margin = 1 // for squares that are partly in view
		length := last - first
		switch {
		case focus <= first+length/3+margin:
			first = min(first, focus-length/2)
		case focus >= last-length/3-margin:
			last = max(last, focus+length/2)
		}
		return first - margin, last + margin
	}
	a.first.X, a.last.X = widen(a.first.X, a.last.X, focus.X)
	a.first.Y, a.last.Y = widen(a.first.Y, a.last.Y, focus.Y)
	return a
}
