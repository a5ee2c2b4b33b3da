package widget

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/markup"
	"robotworld/app/view"
)

// boardPicture is a component so that go-app passes over it while its part is the same.
type boardPicture struct {
	app.Compo
	Part *view.BoardPicture
}

// Render hides the picture from screen readers, since words beside it name the board.
func (p *boardPicture) Render() app.UI {
	return app.Elem("span").Class("board-picture", "pictures").Attr("aria-hidden", "true")
}

func (p *boardPicture) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.write()
}

func (p *boardPicture) OnUpdate(app.Context) { p.write() }

// write gives the pieces to the browser as HTML. A list has thousands, which is too many for go-app.
func (p *boardPicture) write() {
	var html strings.Builder
	if p.Part != nil && p.Part.Columns > 0 {
		const floor = `<span class="%s" style="--across:%d;--down:%d">`
		fmt.Fprintf(&html, floor, markup.Escape(p.Part.Floor), p.Part.Columns, p.Part.Rows)
		for _, piece := range p.Part.Pieces {
			const square = `<span class="%s" style="grid-area:%d/%d"></span>`
			fmt.Fprintf(&html, square, markup.Escape(piece.Class), piece.At.Y+1, piece.At.X+1)
		}
		html.WriteString("</span>")
	}
	p.JSValue().Set("innerHTML", html.String())
}
