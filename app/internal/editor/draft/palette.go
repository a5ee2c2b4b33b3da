package draft

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Palette says what can be drawn in one version of one game.
type Palette struct {
	Kinds  []engine.Kind
	Blank  rune   // how board text writes an empty square
	Single string // symbols that a board has once at most; painting one moves it
}

// Drawable returns the kinds that board text has a symbol for.
func (p Palette) Drawable() []engine.Kind {
	return slices.DeleteFunc(slices.Clone(p.Kinds), func(kind engine.Kind) bool { return !kind.Drawable })
}

// Read reads board text with the palette's symbols.
func (p Palette) Read(data string) (grid.Text, error) {
	return grid.ReadText(data, engine.BoardSymbols(p.Kinds)+string(p.Blank))
}

func (p Palette) drawing(version int, symbols grid.Grid[rune]) Drawing {
	withBlanks := grid.Map(symbols, func(_ grid.Point, symbol rune) rune {
		if symbol == grid.Empty {
			return p.Blank
		}
		return symbol
	})
	return Drawing{version: version, symbols: withBlanks, blank: p.Blank}
}
