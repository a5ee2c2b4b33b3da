package editor

import (
	"fmt"
	"strings"

	"robotworld/app/input"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Keys has no letters that move, since letters paint.
func (e *Editor) Keys() view.Keys {
	return view.Keys{Fixed: true, Moves: view.KeyList{
		{"Arrows", "Move the cursor"}, {"Enter Space", "Paint"}, {"Delete", "Erase"}, {"Symbols", "Paint that piece"},
	}}
}

// Point answers the mouse or a finger, and reports whether anything has changed.
func (e *Editor) Point(pointing input.Pointing) (changed bool) {
	switch pointing.Gesture {
	case input.Press:
		e.draft.EndStroke()
		e.draft.Paint(pointing.At, e.brush)
		e.stroke = &pointing.At
		e.changed(painting)
	case input.Drag:
		if e.stroke == nil {
			return false
		}
		e.drawTo(pointing.At)
	case input.Click, input.Hold: // a finger on a board that scrolls has no Press
		e.paint(pointing.At, e.brush)
	default:
		e.stroke = nil
		return false
	}
	return true
}

// drawTo paints every square on the way, as a fast drag skips some.
func (e *Editor) drawTo(to grid.Point) {
	for at := *e.stroke; at != to; {
		at = at.Step(at.Toward(to))
		e.draft.Sweep(at, e.brush)
	}
	e.stroke = &to
	e.changed(painting)
}

func (e *Editor) paint(at grid.Point, symbol rune) {
	e.change(painting, func() { e.draft.Paint(at, symbol) })
	e.moveCursor(at)
}

func (e *Editor) moveCursor(to grid.Point) {
	if !e.draft.Symbols().Contains(to) {
		return
	}
	e.cursor = &to
	label := "empty"
	for _, kind := range e.brushes() {
		if kind.Symbol == e.draft.Symbols().At(to) {
			label = kind.Label
		}
	}
	e.tell(engine.Sentence(to.Place() + ": " + label))
}

// Press answers a key, and reports whether it had a use for it.
func (e *Editor) Press(key input.Intent) (used bool) {
	var at grid.Point
	if e.cursor != nil {
		at = *e.cursor
	}
	switch {
	case key.Special == input.Confirm:
		e.paint(at, e.brush)
	case key.Special == input.Erase:
		e.paint(at, e.draft.Palette().Blank)
	case key.Letter != "" && strings.Contains(engine.BoardSymbols(e.brushes()), key.Letter):
		e.brush = []rune(key.Letter)[0]
		e.paint(at, e.brush)
	case key.HasStep && e.cursor == nil:
		e.moveCursor(at)
	case key.HasStep:
		e.moveCursor(at.Step(key.Step))
	default:
		return false
	}
	return true
}

func (e *Editor) resize(width, height string) {
	w, isWidth := grid.ReadNumber(strings.TrimSpace(width))
	h, isHeight := grid.ReadNumber(strings.TrimSpace(height))
	if !isWidth || !isHeight {
		e.tell(fmt.Sprintf("Width and height are whole numbers, from %d to %d.", grid.MinSide, grid.MaxSide))
		return
	}
	var err error
	e.change(resizing, func() { err = e.draft.Resize(w, h) })
	if err != nil {
		e.tell(engine.Sentence(err.Error()))
		return
	}
	e.tell(fmt.Sprintf("The board is now %d by %d.", w, h))
}
