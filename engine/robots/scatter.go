package robots

import (
	"robotworld/engine"
	"robotworld/engine/grid"
)

// scatterFunc deals the pieces of an order that fits, as the symbols of board text.
type scatterFunc func(o order, dice *engine.Dice) grid.Grid[rune]

// scatter deals each piece a square of its own. Every link with a seed depends
// on the sequence here.
func scatter(o order, dice *engine.Dice) grid.Grid[rune] {
	symbols := grid.Filled(o.Width, o.Height, grid.Empty)
	for _, p := range o.portals.fixed {
		symbols.Set(p, portalKind.Symbol)
	}
	free := make([]grid.Point, 0, o.Width*o.Height)
	for p, symbol := range symbols.All() {
		if symbol == grid.Empty {
			free = append(free, p)
		}
	}
	deal := func(count int, symbol rune) {
		for range count {
			i, last := dice.Roll(len(free)), len(free)-1
			symbols.Set(free[i], symbol)
			free[i], free = free[last], free[:last]
		}
	}

	for _, kind := range playerKinds[:o.Mode.players()] {
		deal(1, kind.Symbol)
	}
	deal(o.Robots, plainRobot.Symbol)
	deal(o.Diagonal, diagonalRobot.Symbol)
	deal(o.Fast, fastRobot.Symbol)
	deal(o.Scrap, scrapKind.Symbol)
	deal(o.Walls, wallKind.Symbol)
	deal(o.portals.random, portalKind.Symbol)
	for _, b := range o.custom {
		deal(b.count, b.Symbol)
	}
	return symbols
}
