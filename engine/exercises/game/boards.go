package game

import (
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// symbolsOf takes any rows, even a student's. It fills short rows with floor, and keeps to the size of a board.
func symbolsOf(rows []string) grid.Grid[rune] {
	rows = rows[:min(len(rows), grid.MaxSide)]
	width := 1
	for _, row := range rows {
		width = max(width, len([]rune(row)))
	}
	symbols := grid.Filled(min(width, grid.MaxSide), max(1, len(rows)), floor)
	for y, row := range rows {
		copy(symbols.Row(y), []rune(row))
	}
	return symbols
}

func rowsOf(symbols grid.Grid[rune]) []string {
	rows := make([]string, symbols.Height())
	for y := range rows {
		rows[y] = strings.ReplaceAll(string(symbols.Row(y)), string(grid.Empty), string(floor))
	}
	return rows
}

func sizeOf(symbols grid.Grid[rune]) grid.Point { return grid.Pt(symbols.Width(), symbols.Height()) }

// squaresWith returns where any of some symbols stand, in reading order.
func squaresWith(symbols grid.Grid[rune], wanted ...rune) (squares []grid.Point) {
	for p, symbol := range symbols.All() {
		if slices.Contains(wanted, symbol) {
			squares = append(squares, p)
		}
	}
	return squares
}

// differences returns the squares that two boards do not agree on, with those that only one of them has.
func differences(a, b grid.Grid[rune]) (squares []grid.Point) {
	for p := range grid.New[bool](max(a.Width(), b.Width()), max(a.Height(), b.Height())).All() {
		if a.Contains(p) != b.Contains(p) || a.Contains(p) && a.At(p) != b.At(p) {
			squares = append(squares, p)
		}
	}
	return squares
}

// without returns the squares that are not among the others.
func without(squares, others []grid.Point) []grid.Point {
	left := map[grid.Point]bool{}
	for _, p := range others {
		left[p] = true
	}
	return slices.DeleteFunc(slices.Clone(squares), func(p grid.Point) bool { return left[p] })
}

// BoardOf shows any rows, however wrong they are. A symbol that stands for no piece is shown as floor.
func BoardOf(title string, rows []string, marked ...grid.Point) exercises.Board {
	if len(rows) == 0 { // a board has one square at least
		title += ": no rows"
	}
	symbols := symbolsOf(rows)
	return exercises.NewBoard(robots.Game{}, title, symbols, within(symbols, marked)...)
}

// show shows a position with its wrecks, which rows do not have.
func (p position) show(title string, marked ...grid.Point) exercises.Board {
	squares := p.Board()
	return exercises.Board{Title: title, Game: robots.Game{}, Squares: squares, Marked: within(squares, marked)}
}

// within leaves out the squares that a board does not have.
func within[T any](board grid.Grid[T], squares []grid.Point) []grid.Point {
	return slices.DeleteFunc(slices.Clone(squares), func(p grid.Point) bool { return !board.Contains(p) })
}

// pair writes a square as Python does.
func pair(p grid.Point) string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// nameSquares names the first few of some squares.
func nameSquares(squares []grid.Point) string {
	const most = 3
	var names []string
	for _, p := range squares[:min(most, len(squares))] {
		names = append(names, "`"+pair(p)+"`")
	}
	if len(squares) > most {
		names = append(names, fmt.Sprint(len(squares)-most, " more"))
	}
	return engine.List(names, "and")
}
