// Package halls lays out the open levels of version 2: one walled floor with
// obstacles on it. Every obstacle can be walked round, so a level is full of
// loops. It works on the symbols of board text, and knows no creature or item.
package halls

import (
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// The size of every level, with its outer wall.
const (
	Width  = 24
	Height = 14
)

// The symbols that block the way. A shape may have others, which can be walked over.
const (
	wall     = '#'
	blocking = "#_"
)

// Hall is a level in the making.
type Hall struct {
	Symbols grid.Grid[rune]
	dice    *engine.Dice
}

// New returns a hall with nothing but its outer wall. It draws all chance from dice.
func New(dice *engine.Dice) Hall {
	symbols := grid.Filled(Width, Height, grid.Empty)
	for p := range symbols.All() {
		if !isInside(p) {
			symbols.Set(p, wall)
		}
	}
	return Hall{symbols, dice}
}

func isInside(p grid.Point) bool { return 0 < p.X && p.X < Width-1 && 0 < p.Y && p.Y < Height-1 }

// Shape reads rows that are equally long, and separated by slashes or line ends.
func Shape(rows string) grid.Grid[rune] {
	lines := strings.FieldsFunc(rows, func(r rune) bool { return strings.ContainsRune("/\r\n", r) })
	shape := grid.New[rune](len(lines[0]), len(lines))
	for y, line := range lines {
		copy(shape.Row(y), []rune(line))
	}
	return shape
}

// Mirrored returns symbols as they are, or mirrored on one axis or both.
func Mirrored(symbols grid.Grid[rune], dice *engine.Dice) grid.Grid[rune] {
	sideways, upsideDown := dice.Roll(2) == 0, dice.Roll(2) == 0
	return grid.Map(symbols, func(p grid.Point, _ rune) rune {
		if sideways {
			p.X = symbols.Width() - 1 - p.X
		}
		if upsideDown {
			p.Y = symbols.Height() - 1 - p.Y
		}
		return symbols.At(p)
	})
}

// Stamp draws a shape with its top left on a square, whatever is there.
func (h Hall) Stamp(shape grid.Grid[rune], corner grid.Point) {
	for p, symbol := range shape.All() {
		if symbol != grid.Empty {
			h.Symbols.Set(corner.Add(p), symbol)
		}
	}
}

// Scatter tries so many times to add one of the shapes somewhere. It leaves one
// out that would touch another, cut off some floor or make a dead end.
func (h Hall) Scatter(shapes []string, tries int) {
	for range tries {
		shape := Mirrored(Shape(shapes[h.dice.Roll(len(shapes))]), h.dice)
		corner := grid.Pt(1+h.dice.Roll(Width-1-shape.Width()), 1+h.dice.Roll(Height-1-shape.Height()))
		if h.touches(shape, corner) {
			continue
		}
		trial := Hall{Symbols: h.Symbols.Clone()}
		trial.Stamp(shape, corner)
		if IsOpen(trial.Symbols) {
			h.Stamp(shape, corner)
		}
	}
}

func (h Hall) touches(shape grid.Grid[rune], corner grid.Point) bool {
	for p, symbol := range shape.All() {
		for _, d := range grid.Directions() {
			near := corner.Add(p).Step(d)
			if symbol != grid.Empty && isInside(near) && h.Symbols.At(near) != grid.Empty {
				return true
			}
		}
	}
	return false
}

// IsOpen reports whether all the floor of a walled level hangs together, and each square of it has two ways off.
func IsOpen(symbols grid.Grid[rune]) bool {
	var floor []grid.Point
	for p := range symbols.All() {
		if isFloor(symbols, p) {
			floor = append(floor, p)
		}
	}
	walk := Hall{Symbols: symbols}.WalkFrom(floor[0])
	return !slices.ContainsFunc(floor, func(p grid.Point) bool {
		beside := p.Neighbours()
		ways := slices.DeleteFunc(beside[:], func(q grid.Point) bool { return !isFloor(symbols, q) })
		_, reached := walk.At(p)
		return !reached || len(ways) < 2
	})
}

func isFloor(symbols grid.Grid[rune], p grid.Point) bool {
	return !strings.ContainsRune(blocking, symbols.At(p))
}

// WalkFrom measures the steps from a square to every other.
func (h Hall) WalkFrom(start grid.Point) grid.Distances {
	open := func(p grid.Point) bool { return isFloor(h.Symbols, p) }
	return grid.Flood(h.Symbols, []grid.Point{start}, Width*Height, open)
}

// Put writes a symbol on one of the empty squares with the lowest cost, and returns that square.
func (h Hall) Put(symbol rune, cost func(grid.Point) int) grid.Point {
	var best []grid.Point
	var lowest int
	for p, old := range h.Symbols.All() {
		if old != grid.Empty {
			continue
		}
		switch here := cost(p); {
		case best == nil || here < lowest:
			best = []grid.Point{p}
			lowest = here
		case here == lowest:
			best = append(best, p)
		}
	}
	at := best[h.dice.Roll(len(best))]
	h.Symbols.Set(at, symbol)
	return at
}
