package widget

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

// boardPicture is a component so that go-app passes over it while its part is the same.
type boardPicture struct {
	app.Compo
	Part *view.BoardPicture
}

// Render hides the picture from screen readers, since words beside it name the board.
func (p *boardPicture) Render() app.UI {
	frame := app.Elem("span").Class("board-picture", "pictures").Attr("aria-hidden", "true")
	if p.Part == nil {
		return frame
	}
	var pieces []app.UI
	for _, piece := range p.Part.Pieces {
		place := fmt.Sprintf("grid-area:%d/%d", piece.At.Y+1, piece.At.X+1)
		pieces = append(pieces, app.Elem("span").Attr("class", piece.Class).Attr("style", place))
	}
	size := fmt.Sprintf("--across:%d;--down:%d", p.Part.Columns, p.Part.Rows)
	return frame.Body(app.Elem("span").Attr("class", p.Part.Floor).Attr("style", size).Body(pieces...))
}
