package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/ui/internal/board"
	"robotworld/app/view"
	"robotworld/app/view/scene"
)

func drawElement(e view.Element) app.UI {
	switch {
	case e.Text != "":
		return Words(e.Tag, e.Class, e.Text)
	case e.OnEdit != nil:
		return &editable{Element: func() view.Element { return e }}
	default:
		return plainElement(e)
	}
}

func plainElement(e view.Element) app.HTMLElem {
	element := app.Elem(e.Tag).Attr("class", e.Class).Body(DrawAll(e.Parts)...)
	for name, value := range e.Attributes {
		element.Attr(name, value)
	}
	return element
}

// editable is a custom element that the user types in.
type editable struct {
	app.Compo
	Element func() view.Element
}

func (e *editable) Render() app.UI { return plainElement(e.Element()).On("edit", e.onEdit) }

func (e *editable) onEdit(_ app.Context, event app.Event) {
	e.Element().OnEdit(event.Get("target").Get("value").String())
}

func drawBoard(b view.Board) app.UI {
	shown := func() *scene.Scene { return b.Scene }
	return &board.Table{Scene: shown, Label: b.Label, OnPoint: b.OnPoint, Holding: b.Holding}
}
