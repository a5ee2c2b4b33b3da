package exercises

import (
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Board is a position to show, in a task's picture, a failure or a run.
type Board struct {
	Title   string
	Game    engine.Game // whose pieces these are
	Squares grid.Grid[engine.Square]
	Marked  []grid.Point // the squares to look at
}

// Drawn shows rows of a game's symbols, which are joined by slashes. They need not be a position that can be played.
func Drawn(game engine.Game, title, drawing string, marked ...grid.Point) Board {
	names := map[rune]string{}
	for _, kind := range game.Rules(1).Kinds() {
		if kind.Drawable {
			names[kind.Symbol] = kind.Name
		}
	}
	rows := strings.Split(drawing, "/")
	squares := grid.New[engine.Square](len(rows[0]), len(rows))
	for y, row := range rows {
		for x, symbol := range row {
			squares.Set(grid.Pt(x, y), engine.Square{Kinds: names[symbol]})
		}
	}
	return Board{title, game, squares, marked}
}
