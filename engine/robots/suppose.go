package robots

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// This file is for comparing another program's game with these rules.

// Sketch returns the position that symbols show, in co-op if they have a second
// player. Unlike a board to play on, it may have any size, and needs no robot.
func Sketch(version int, symbols grid.Grid[rune]) *World {
	mode := Solo
	for _, symbol := range symbols.All() {
		if symbol == playerKinds[1].Symbol {
			mode = Coop
		}
	}
	return newWorld(symbols, Game{}.rules(version).types, mode)
}

// Supposed is a turn that was played without the dice.
type Supposed struct {
	After  *World
	Events []engine.Event
	// Landings are the squares that a portal could send the mover to, in reading order.
	Landings []grid.Point
}

// Suppose plays m, even if no robot is left. A portal sends the mover to the
// landing with the number pick, counting round and round from 0.
func Suppose(w *World, m Move, pick int) (Supposed, error) {
	if err := w.checkStep(m); err != nil {
		return Supposed{}, err
	}
	t := Turn{keepsEvents: true}
	landings := w.landings(m)
	if landings != nil {
		t.supposed = []int{pick % len(landings)}
	}
	err := t.play(w, m)
	return Supposed{&t.World, t.events, landings}, err
}

// landings returns nil unless m leads onto a portal.
func (w *World) landings(m Move) (squares []grid.Point) {
	to := m.From(w.Player())
	if !w.IsPortal(to) {
		return nil
	}
	moved := *w
	moved.players = slices.Clone(w.players)
	moved.players[w.mover].at = to
	for empty := emptySquaresOf(&moved); empty.count() > 0; {
		squares = append(squares, empty.take(0))
	}
	return squares
}
