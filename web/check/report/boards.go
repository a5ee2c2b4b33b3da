package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

const gap = "    "

// boardsText sets boards side by side, as many as fit into a line.
func boardsText(boards []exercises.Board) string {
	var bands []string
	var band []string // its lines so far
	for _, board := range boards {
		lines := linesOf(board)
		if band != nil && widest(band)+len(gap)+widest(lines) > lineWidth {
			bands = append(bands, strings.Join(band, "\n"))
			band = nil
		}
		band = beside(band, lines)
	}
	return paragraphs(append(bands, strings.Join(band, "\n"))...)
}

// linesOf writes a board as a program's rows are written.
func linesOf(board exercises.Board) []string {
	symbols := map[string]rune{}
	for _, kind := range engine.AllKinds(board.Game) {
		if kind.Symbol != grid.Empty {
			symbols[kind.Name] = kind.Symbol
		}
	}
	lines := []string{board.Title}
	for y := range board.Squares.Height() {
		var row []rune
		for _, square := range board.Squares.Row(y) {
			row = append(row, cmp.Or(symbols[square.Top()], '.'))
		}
		lines = append(lines, string(row)+marksIn(board, y))
	}
	return lines
}

// marksIn names the squares to look at in one row.
func marksIn(board exercises.Board, y int) string {
	var columns []string
	for x := range board.Squares.Width() {
		if slices.Contains(board.Marked, grid.Pt(x, y)) {
			columns = append(columns, fmt.Sprint(x))
		}
	}
	if columns == nil {
		return ""
	}
	return " < x=" + strings.Join(columns, ",")
}

func beside(left, right []string) []string {
	if left == nil {
		return right
	}
	margin := widest(left)
	for y, line := range right {
		if y == len(left) {
			left = append(left, "")
		}
		left[y] = fmt.Sprintf("%-*s%s%s", margin, left[y], gap, line)
	}
	return left
}

func widest(lines []string) (most int) {
	for _, line := range lines {
		most = max(most, width(line))
	}
	return most
}
