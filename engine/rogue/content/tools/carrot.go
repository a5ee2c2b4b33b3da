package tools

import (
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// Carrot is the carrot of version 2, which can be thrown as well as eaten.
var Carrot = &rules.Kind{
	Name: "carrot", Symbol: 'C', HP: 3, Effect: content.Food{}, Tool: bait{},
	About: "Carry it and rabbits follow you. " +
		"Throw it and they run to it, with the spiders after them. Or eat it, to heal.",
}

const baitLength = 5

type bait struct{}

func (bait) Verb() string { return "throw" }

func (bait) Target(l *rules.Level, from grid.Point, toward grid.Direction) (grid.Point, error) {
	return farthest(l.Line(from, toward, baitLength), func(p grid.Point) bool { return l.ThingsAt(p).Walkable() })
}

func (bait) Apply(t *rules.Turn, place int, target grid.Point) { throw(t, place, target) }
