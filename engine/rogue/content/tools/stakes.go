package tools

import (
	"errors"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// Stakes block.
var Stakes = &rules.Kind{
	Name: "stakes", Article: "some", Plural: "bundles of stakes", Symbol: '[',
	HP: 3, Defence: sturdy, Tool: fencer{}, WearsOut: true,
	About: "Put up a fence, 3 squares wide, on bare floor beside you. It stops bites, spit and charges.",
}

type fencer struct{}

func (fencer) Verb() string { return "plant" }

func (fencer) Target(l *rules.Level, from grid.Point, toward grid.Direction) (grid.Point, error) {
	if front := from.Step(toward); takesStake(l, front) {
		return front, nil
	}
	return from, errors.New("a fence needs bare floor, with nothing on it")
}

func (fencer) Apply(t *rules.Turn, _ int, target grid.Point) {
	ahead := target.Sub(t.Self().At)
	aside := grid.Pt(ahead.Y, ahead.X)
	for _, p := range []grid.Point{target.Sub(aside), target, target.Add(aside)} {
		if takesStake(t.Level(), p) {
			_ = t.Create(content.Fence, p) // the square is free
		}
	}
}

// takesStake keeps a fence off things, which it would bury.
func takesStake(l *rules.Level, p grid.Point) bool { return l.Free(p) && l.ThingsAt(p).Len() == 0 }
