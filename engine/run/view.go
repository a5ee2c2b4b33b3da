package run

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Board returns the kinds on each square, top first.
func (w *World) Board() grid.Grid[engine.Square] {
	board := w.field.Board()
	for p, square := range board.All() {
		for _, name := range w.gadgetsOn(p) {
			square.Kinds = strings.TrimSpace(square.Kinds + " " + name)
		}
		board.Set(p, square)
	}
	return board
}

func (w *World) gadgetsOn(p grid.Point) (names []string) {
	for _, g := range slices.Backward(w.gadgets) {
		if g.covers(p) && !slices.Contains(names, g.name) {
			names = append(names, g.name)
		}
	}
	return names
}

// Observe implements [engine.World]. All that is secret comes from the
// dice, which are no part of a world, so an agent is given the *World itself.
func (w *World) Observe() engine.Observation { return w }

// Player returns the player's square.
func (w *World) Player() grid.Point { return w.field.Player() }

// Symbols returns the position as board text has it, which is without gadgets.
func (w *World) Symbols() grid.Grid[rune] { return w.field.Symbols() }

// Look tells what is on p, and where that is.
func (w *World) Look(p grid.Point) string {
	sentences := []string{w.field.Look(p)}
	for _, name := range w.gadgetsOn(p) {
		sentences = append(sentences, "Your "+name+" is there.")
	}
	return strings.Join(sentences, " ")
}

// Survey tells how the run stands, and where things are.
func (w *World) Survey() string {
	points := engine.Count(w.Score(), "point")
	teleports := engine.Count(w.teleports, "safe teleport")
	sentences := []string{fmt.Sprintf("Wave %d, %s, %s.", w.wave, points, teleports), w.field.Survey()}
	for _, g := range w.gadgets {
		sentences = append(sentences, fmt.Sprintf("Your %s is %s.", g.name, w.Player().Bearing(g.at)))
	}
	return strings.Join(append(sentences, w.Countdowns()...), " ")
}
