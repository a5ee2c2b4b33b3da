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

// NewBoard shows a game's symbols. They need not be a position that can be played: an unknown one is shown as floor.
func NewBoard(game engine.Game, title string, symbols grid.Grid[rune], marked ...grid.Point) Board {
	names := map[rune]string{}
	for _, kind := range game.Rules(1).Kinds() {
		if kind.Drawable {
			names[kind.Symbol] = kind.Name
		}
	}
	squares := grid.Map(symbols, func(_ grid.Point, symbol rune) engine.Square {
		return engine.Square{Kinds: names[symbol]}
	})
	return Board{title, game, squares, marked}
}

// Drawn is [NewBoard] for a drawing of a course's own; see [ReadDrawing].
func Drawn(game engine.Game, title, drawing string, marked ...grid.Point) Board {
	return NewBoard(game, title, ReadDrawing(drawing), marked...)
}

// ReadDrawing reads rows of one length, which are joined by slashes.
func ReadDrawing(drawing string) grid.Grid[rune] {
	rows := strings.Split(drawing, "/")
	symbols := grid.New[rune](len(rows[0]), len(rows))
	for y, row := range rows {
		copy(symbols.Row(y), []rune(row))
	}
	return symbols
}
