// Package widget draws the parts of package view: buttons, fields, panels and lists.
//
// go-app compares event handlers by code address, so a closure that is given
// to an element goes stale. A widget takes its closure as a field, which
// go-app always renews, and gives the element a method that calls it.
package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

// button has an icon or picture, a label, or both.
type button struct {
	app.Compo
	view.Command
}

func (b *button) Render() app.UI {
	class := b.Class
	if b.Primary {
		class = "primary"
	}
	button := app.Elem("button").Attr("type", "button").
		Attr("class", class).
		Attr("data-action", b.Action).
		Attr("title", b.Tooltip()).
		Attr("aria-pressed", string(b.Pressed)).
		On("click", b.onClick)
	if b.Icon != "" {
		button.Class("icon", "icon-"+b.Icon)
	}
	if b.Once {
		button.Attr("data-once", "true")
	}
	for name, value := range b.Hooks {
		button.Attr("data-"+name, value)
	}
	if b.Disabled {
		button.Attr("aria-disabled", "true") // unlike disabled, this keeps the keyboard's focus
	}
	var parts []app.UI
	if b.Picture.Class != "" {
		parts = append(parts, drawSprite(b.Picture))
	}
	if b.Board != nil {
		parts = append(parts, Draw(b.Board))
	}
	parts = append(parts, Words("span", "label", b.Label))
	if b.Detail != "" {
		parts = append(parts, Words("small", "", b.Detail))
	}
	return button.Body(parts...)
}

func (b *button) onClick(app.Context, app.Event) {
	if !b.Disabled {
		b.Run()
	}
}

// Row sets controls side by side.
func Row(controls ...app.UI) app.UI { return Box("row", controls...) }

// Box groups elements under a class.
func Box(class string, parts ...app.UI) app.UI { return app.Div().Attr("class", class).Body(parts...) }

// Text is a paragraph.
func Text(text string) app.UI { return Words("p", "", text) }
