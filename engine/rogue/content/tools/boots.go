package tools

import (
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// Boots leap.
var Boots = &rules.Kind{
	Name: "boots", Article: "some", Plural: "pairs of boots", Symbol: ':',
	HP: 3, Defence: sturdy, Tool: leaper{}, WearsOut: true, Transports: true,
	About: "Leap 3 squares, or as near as there is room, over creatures, webs and pits.",
}

const leapLength = 3

type leaper struct{}

func (leaper) Verb() string { return "leap with" }

func (leaper) Target(l *rules.Level, from grid.Point, toward grid.Direction) (grid.Point, error) {
	return farthest(l.Line(from, toward, leapLength), l.Free)
}

func (leaper) Apply(t *rules.Turn, _ int, target grid.Point) {
	_ = t.MoveTo(target) // the square is free
}
