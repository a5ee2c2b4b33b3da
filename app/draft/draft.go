// Package draft is the board that is being drawn in the editor.
package draft

import (
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

const undoDepth = 500

// Palette says what can be drawn in one game.
type Palette struct {
	Kinds  []engine.Kind
	Blank  rune   // how board text writes an empty square
	Single string // symbols that a board has once at most; painting one moves it
}

// Read reads board text with the palette's symbols.
func (p Palette) Read(data string) (grid.Text, error) {
	return grid.ReadText(data, engine.BoardSymbols(p.Kinds)+string(p.Blank))
}

// Draft is a board of symbols with undo. It need not be playable.
type Draft struct {
	palette      Palette
	symbols      grid.Grid[rune]
	past, future []grid.Grid[rune]
	inStroke     bool
}

// New returns a draft that begins as symbols.
func New(palette Palette, symbols grid.Grid[rune]) *Draft {
	d := &Draft{palette: palette}
	d.symbols = d.withBlanks(symbols)
	return d
}

// Symbols returns the board, which must not be changed.
func (d *Draft) Symbols() grid.Grid[rune] { return d.symbols }

// Text returns the board as a file.
func (d *Draft) Text() string { return grid.WriteText(d.symbols) }

// Line returns the board as one line, which is shorter in a link.
func (d *Draft) Line() string {
	return strings.ReplaceAll(strings.TrimSuffix(d.Text(), "\n"), "\n", "/")
}

// Board returns the squares as a game would show them.
func (d *Draft) Board() grid.Grid[engine.Square] {
	squares := map[rune]engine.Square{}
	for _, kind := range d.palette.Kinds {
		if kind.Drawable {
			squares[kind.Symbol] = engine.Square{Kinds: kind.Name, HP: kind.HP, MaxHP: kind.HP}
		}
	}
	return grid.Map(d.symbols, func(_ grid.Point, symbol rune) engine.Square { return squares[symbol] })
}

// EndStroke ends a run of changes that Undo takes back together.
func (d *Draft) EndStroke() { d.inStroke = false }

// Paint puts a symbol on a square, as part of the current stroke.
func (d *Draft) Paint(at grid.Point, symbol rune) {
	single := strings.ContainsRune(d.palette.Single, symbol)
	d.Replace(grid.Map(d.symbols, func(p grid.Point, old rune) rune {
		switch {
		case p == at:
			return symbol
		case single && old == symbol:
			return d.palette.Blank
		default:
			return old
		}
	}))
}

// Sweep is [Draft.Paint] for a square that a stroke passes over. A piece that is being dragged erases nothing.
func (d *Draft) Sweep(at grid.Point, symbol rune) {
	if !strings.ContainsRune(d.palette.Single, symbol) || d.symbols.At(at) == d.palette.Blank {
		d.Paint(at, symbol)
	}
}

// Resize adds or cuts squares at the right and the bottom.
func (d *Draft) Resize(width, height int) error {
	if err := grid.CheckSize(width, height); err != nil {
		return err
	}
	resized := grid.Filled(width, height, d.palette.Blank)
	for y := range min(height, d.symbols.Height()) {
		copy(resized.Row(y), d.symbols.Row(y))
	}
	d.Replace(resized)
	return nil
}

// Read replaces the board with board text. A refusal changes nothing.
func (d *Draft) Read(data string) (notices []string, err error) {
	text, err := d.palette.Read(data)
	if err != nil {
		return nil, err
	}
	d.Replace(text.Symbols)
	return text.Notices, nil
}

// Replace sets every square, as part of the current stroke.
func (d *Draft) Replace(symbols grid.Grid[rune]) {
	if symbols = d.withBlanks(symbols); grid.Equal(symbols, d.symbols) {
		return
	}
	if !d.inStroke {
		d.past = append(d.past[max(0, len(d.past)-undoDepth+1):], d.symbols)
	}
	d.symbols, d.future, d.inStroke = symbols, nil, true
}

func (d *Draft) withBlanks(symbols grid.Grid[rune]) grid.Grid[rune] {
	return grid.Map(symbols, func(_ grid.Point, symbol rune) rune {
		if symbol == grid.Empty {
			return d.palette.Blank
		}
		return symbol
	})
}

// CanUndo reports whether there is a stroke to take back.
func (d *Draft) CanUndo() bool { return len(d.past) > 0 }

// CanRedo reports whether there is a stroke to make again.
func (d *Draft) CanRedo() bool { return len(d.future) > 0 }

// Undo takes back the last stroke, if there is one.
func (d *Draft) Undo() { d.shift(&d.past, &d.future) }

// Redo makes the last stroke that was taken back again, if there is one.
func (d *Draft) Redo() { d.shift(&d.future, &d.past) }

func (d *Draft) shift(from, to *[]grid.Grid[rune]) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, d.symbols)
		d.symbols, *from, d.inStroke = (*from)[last], (*from)[:last], false
	}
}
