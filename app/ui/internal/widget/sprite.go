package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

// Sprite is a piece's picture, or its symbol, away from the board.
type Sprite view.Sprite

// Draw returns the sprite as decoration beside words that name it.
func (s Sprite) Draw() app.UI {
	return app.Span().Class("sprite", s.Class).Attr("data-symbol", s.Symbol).Attr("aria-hidden", "true")
}
