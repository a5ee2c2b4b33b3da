package scene

import (
	"cmp"
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/stable"
)

// mostAtEdge bounds the marks at a view's edge, so that they do not hide it.
const mostAtEdge = 12

// EdgeMark stands for a threat that is scrolled out of view.
type EdgeMark struct {
	At     grid.Point     // the square in view that is nearest to it
	Toward grid.Direction // from there
	Class  string         // draws its picture
}

// EdgeMarks returns marks for the threats outside the view from first to last, those nearest to the focus first.
// An [Idle] creature is no threat.
func (s *Scene) EdgeMarks(first, last grid.Point) (marks []EdgeMark) {
	if s.Threatens == nil {
		return nil
	}
	inView := func(p grid.Point) grid.Point {
		return grid.Pt(max(first.X, min(last.X, p.X)), max(first.Y, min(last.Y, p.Y)))
	}
	var outside []grid.Point
	for at, square := range s.Squares.All() {
		if square.Kinds != "" && inView(at) != at && s.Threatens(square) && s.overlays.of(at).Marks&Idle == 0 {
			outside = append(outside, at)
		}
	}
	nearerFirst := func(a, b grid.Point) int { return cmp.Compare(a.KingSteps(s.Focus), b.KingSteps(s.Focus)) }
	stable.Sort(outside, nearerFirst)
	for _, at := range outside {
		edge := inView(at)
		if len(marks) < mostAtEdge && !slices.ContainsFunc(marks, func(m EdgeMark) bool { return m.At == edge }) {
			kind := s.Squares.At(at).Top()
			marks = append(marks, EdgeMark{edge, edge.Toward(at), LayerClass("top", s.Game, kind)})
		}
	}
	return marks
}
