// Package draft is the board that is being drawn in the editor.
package draft

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

const undoDepth = 500

// Draft is a board of symbols with undo. It need not be playable.
type Draft struct {
	Drawing
	palettes     []Palette // of each version, from 1 up
	past, future []Drawing
	inStroke     bool
}

// New returns a draft that begins as symbols. There is a palette for each version of the game, from 1 up.
func New(palettes []Palette, version int, symbols grid.Grid[rune]) *Draft {
	return &Draft{palettes: palettes, Drawing: palettes[version-1].drawing(version, symbols)}
}

// Version returns the version of the rules that the board is drawn for.
func (d *Draft) Version() int { return d.version }

// Palette returns what can be drawn in the draft's version.
func (d *Draft) Palette() Palette { return d.palettes[d.version-1] }

// Symbols returns the board, which must not be changed.
func (d *Draft) Symbols() grid.Grid[rune] { return d.symbols }

// Board returns the squares as a game would show them.
func (d *Draft) Board() grid.Grid[engine.Square] {
	squares := map[rune]engine.Square{}
	for _, kind := range d.Palette().Drawable() {
		squares[kind.Symbol] = engine.Square{Kinds: kind.Name, HP: kind.HP, MaxHP: kind.HP}
	}
	return grid.Map(d.symbols, func(_ grid.Point, symbol rune) engine.Square { return squares[symbol] })
}

// EndStroke ends a run of changes that Undo takes back together.
func (d *Draft) EndStroke() { d.inStroke = false }

// Paint puts a symbol on a square, as part of the current stroke.
func (d *Draft) Paint(at grid.Point, symbol rune) {
	single := strings.ContainsRune(d.Palette().Single, symbol)
	d.Replace(grid.Map(d.symbols, func(p grid.Point, old rune) rune {
		switch {
		case p == at:
			return symbol
		case single && old == symbol:
			return d.Palette().Blank
		default:
			return old
		}
	}))
}

// Sweep is [Draft.Paint] for a square that a stroke passes over. A piece that is being dragged erases nothing.
func (d *Draft) Sweep(at grid.Point, symbol rune) {
	if !strings.ContainsRune(d.Palette().Single, symbol) || d.symbols.At(at) == d.Palette().Blank {
		d.Paint(at, symbol)
	}
}

// Resize adds or cuts squares at the right and the bottom.
func (d *Draft) Resize(width, height int) error {
	if err := grid.CheckSize(width, height); err != nil {
		return err
	}
	resized := grid.Filled(width, height, d.Palette().Blank)
	for y := range min(height, d.symbols.Height()) {
		copy(resized.Row(y), d.symbols.Row(y))
	}
	d.Replace(resized)
	return nil
}

// Read replaces the board with board text, and takes on its version. A refusal changes nothing.
func (d *Draft) Read(data string) (notices []string, err error) {
	version := grid.Version(data)
	if err := engine.CheckVersion(version, len(d.palettes)); err != nil {
		return nil, err
	}
	text, err := d.palettes[version-1].Read(data)
	if err != nil {
		return nil, err
	}
	d.ReplaceAs(version, text.Symbols)
	return text.Notices, nil
}

// Open is [Draft.Read] for the board that the draft begins with, so Undo stops there.
func (d *Draft) Open(data string) (notices []string, err error) {
	notices, err = d.Read(data)
	d.past = nil
	d.EndStroke()
	return notices, err
}

// Replace sets every square, as part of the current stroke.
func (d *Draft) Replace(symbols grid.Grid[rune]) { d.ReplaceAs(d.version, symbols) }

// ReplaceAs is [Draft.Replace] with the symbols of another version, which the draft takes on.
func (d *Draft) ReplaceAs(version int, symbols grid.Grid[rune]) {
	next := d.palettes[version-1].drawing(version, symbols)
	if version == d.version && grid.Equal(next.symbols, d.symbols) {
		return
	}
	if !d.inStroke {
		d.past = append(d.past[max(0, len(d.past)-undoDepth+1):], d.Drawing)
	}
	d.Drawing = next
	d.future = nil
	d.inStroke = true
}

// Translate returns the board in the symbols of another version. A piece that
// this version lacks becomes an empty square, and adds its label to lost.
func (d *Draft) Translate(version int) (symbols grid.Grid[rune], lost []string) {
	from := d.Palette().Drawable()
	to := d.palettes[version-1].Drawable()
	symbols = grid.Map(d.symbols, func(_ grid.Point, symbol rune) rune {
		i := slices.IndexFunc(from, func(kind engine.Kind) bool { return kind.Symbol == symbol })
		if i < 0 {
			return grid.Empty
		}
		j := slices.IndexFunc(to, func(kind engine.Kind) bool { return kind.Name == from[i].Name })
		if j < 0 {
			lost = append(lost, from[i].Label)
			return grid.Empty
		}
		return to[j].Symbol
	})
	return symbols, lost
}

// CanUndo reports whether there is a stroke to take back.
func (d *Draft) CanUndo() bool { return len(d.past) > 0 }

// CanRedo reports whether there is a stroke to make again.
func (d *Draft) CanRedo() bool { return len(d.future) > 0 }

// Undo takes back the last stroke, if there is one.
func (d *Draft) Undo() { d.shift(&d.past, &d.future) }

// Redo makes the last stroke that was taken back again, if there is one.
func (d *Draft) Redo() { d.shift(&d.future, &d.past) }

func (d *Draft) shift(from, to *[]Drawing) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, d.Drawing)
		d.Drawing = (*from)[last]
		*from = (*from)[:last]
		d.inStroke = false
	}
}

// History returns the strokes that can be undone, the present board and those that can be redone, as text.
func (d *Draft) History() string {
	lines := []string{strconv.Itoa(len(d.past))}
	for _, drawn := range slices.Concat(d.past, []Drawing{d.Drawing}, d.future) {
		lines = append(lines, drawn.Line())
	}
	return strings.Join(lines, "\n")
}

// SetHistory takes back what [Draft.History] has returned. Any other text changes nothing.
func (d *Draft) SetHistory(text string) {
	lines := strings.Split(text, "\n")
	present, err := strconv.Atoi(lines[0])
	if err != nil || present < 0 || present+1 >= len(lines) {
		return
	}
	var drawings []Drawing
	for _, line := range lines[1:] {
		reader := Draft{palettes: d.palettes}
		if _, err := reader.Read(line); err != nil {
			return
		}
		drawings = append(drawings, reader.Drawing)
	}
	d.past = slices.Clip(drawings[:present])
	d.Drawing = drawings[present]
	d.future = drawings[present+1:]
}
