package robots

import (
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Board returns the kinds on each square, top first.
func (w *World) Board() grid.Grid[engine.Square] {
	board := grid.New[engine.Square](w.yard.ground.Width(), w.yard.ground.Height())
	w.eachThing(func(p grid.Point, kind engine.Kind) {
		kinds := kind.Name
		if below := board.At(p).Kinds; below != "" {
			kinds += " " + below
		}
		board.Set(p, engine.Square{Kinds: kinds})
	})
	return board
}

// Observe implements [engine.World]. RobotWars has no secret but the dice,
// which are no part of a world, so an agent is given the *World itself.
func (w *World) Observe() engine.Observation { return w }

// Symbols returns the position as board text has it. That has no wrecks, so a
// destroyed player is drawn whole.
func (w *World) Symbols() grid.Grid[rune] {
	symbols := grid.Filled(w.yard.ground.Width(), w.yard.ground.Height(), grid.Empty)
	w.eachThing(func(p grid.Point, kind engine.Kind) { symbols.Set(p, kind.Symbol) })
	for i, p := range w.players {
		symbols.Set(p.at, playerKinds[i].Symbol)
	}
	return symbols
}

// eachThing visits everything on the board, from the ground up.
func (w *World) eachThing(visit func(grid.Point, engine.Kind)) {
	for p, ground := range w.yard.ground.All() {
		if ground != floor {
			visit(p, groundKinds[ground])
		}
	}
	for _, pile := range w.piles {
		visit(pile, scrapKind)
	}
	for _, r := range w.robots {
		visit(r.at, w.typeOf(r).kind())
	}
	for i, p := range w.players {
		visit(p.at, w.playerKind(i))
	}
}

var groundKinds = [...]engine.Kind{scrap: scrapKind, portal: portalKind, wall: wallKind}

func (w *World) playerKind(index int) engine.Kind {
	if w.players[index].wrecked() {
		return wreckKind
	}
	return playerKinds[index]
}
