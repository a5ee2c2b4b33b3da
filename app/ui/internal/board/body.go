package board

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/ui/internal/browser"
	"robotworld/app/view/scene"
	"robotworld/engine/grid"
)

// body is the table's rows and cells. go-app makes them once; after that body
// compares each scene with the last and writes just the attributes that differ.
// go-app would compare every square of every row that has a change, and send
// each name and value out of wasm anew, which on a large board is most of a turn.
type body struct {
	app.Compo

	shown   *scene.Scene
	cells   *browser.Attributes // nil until they are mounted
	written []scene.Cell        // of each cell, in reading order
}

func (b *body) Render() app.UI {
	rows := make([]app.UI, b.shown.Squares.Height())
	for y := range rows {
		cells := make([]app.UI, b.shown.Squares.Width())
		for x := range cells {
			cells[x] = app.Elem("td")
		}
		rows[y] = app.Elem("tr").Body(cells...)
	}
	return app.Elem("tbody").Body(rows...)
}

// OnMount fills the cells in. Render need not run again.
func (b *body) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	b.cells = browser.AttributesOf(b.JSValue().Call("querySelectorAll", "td"))
	b.written = make([]scene.Cell, b.shown.Squares.Width()*b.shown.Squares.Height())
	for at := range b.shown.Squares.All() {
		b.write(at)
	}
}

func (b *body) show(next *scene.Scene) {
	last := b.shown
	b.shown = next
	if b.cells == nil {
		return
	}
	for at := range next.Changes(last) {
		b.write(at)
	}
}

func (b *body) write(at grid.Point) {
	cell := at.Y*b.shown.Squares.Width() + at.X
	next := b.shown.Cell(at)
	for i, value := range next {
		if value != b.written[cell][i] {
			b.cells.Write(cell, scene.CellNames[i], value, i < scene.RecurringValues)
		}
	}
	b.written[cell] = next
}
