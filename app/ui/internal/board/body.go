package board

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/ui/internal/browser"
	"robotworld/app/view/scene"
	"robotworld/engine/grid"
)

// body is the table's rows and cells, which go-app knows nothing of. It compares each scene
// with the last, and writes just the attributes that differ. go-app would keep an object for
// every square and compare them all, which on a large board is most of a turn.
type body struct {
	app.Compo

	shown   *scene.Scene
	cells   *browser.Attributes // nil until they are mounted
	written []scene.Cell        // of each cell, in reading order
}

func (*body) Render() app.UI { return app.Elem("tbody") }

// OnMount makes the cells and fills them in. Render need not run again.
func (b *body) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	squares := b.shown.Squares
	row := "<tr>" + strings.Repeat("<td></td>", squares.Width()) + "</tr>"
	b.JSValue().Set("innerHTML", strings.Repeat(row, squares.Height()))
	b.cells = browser.AttributesOf(b.JSValue().Call("querySelectorAll", "td"), scene.CellNames[:])
	b.written = make([]scene.Cell, squares.Width()*squares.Height())
	for at := range squares.All() {
		b.write(at)
	}
	b.cells.Flush()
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
	b.cells.Flush()
}

func (b *body) write(at grid.Point) {
	cell := at.Y*b.shown.Squares.Width() + at.X
	next := b.shown.Cell(at)
	for name, value := range next {
		if value != b.written[cell][name] {
			b.cells.Set(cell, name, value)
		}
	}
	b.written[cell] = next
}
