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

// button holds a command. That has a closure, so go-app renews it at every drawing.
// Its face is drawn again only when it looks different.
type button struct {
	app.Compo
	Command func() view.Command

	shown   view.Command
	changes int // of its look
}

func (b *button) Render() app.UI {
	next := b.Command()
	if !next.LooksLike(b.shown) {
		b.changes++
	}
	b.shown = next
	return &face{command: &b.shown, Changes: b.changes}
}

// face has an icon or picture, a label, or both.
type face struct {
	app.Compo
	Changes int

	command *view.Command
}

func (f *face) Render() app.UI {
	b := f.command
	class := b.Class
	if b.Primary {
		class = "primary"
	}
	button := app.Elem("button").Attr("type", "button").
		Attr("class", class).
		Attr("data-action", b.Action).
		Attr("title", b.Tooltip()).
		Attr("aria-pressed", string(b.Pressed)).
		On("click", f.onClick)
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

func (f *face) onClick(app.Context, app.Event) {
	if !f.command.Disabled {
		f.command.Run()
	}
}

// Row sets controls side by side.
func Row(controls ...app.UI) app.UI { return Box("row", controls...) }

// Box groups elements under a class.
func Box(class string, parts ...app.UI) app.UI { return app.Div().Attr("class", class).Body(parts...) }

// Text is a paragraph.
func Text(text string) app.UI { return Words("p", "", text) }
