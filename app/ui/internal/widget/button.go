// Package widget draws the parts of package view: buttons, fields, panels and lists.
//
// go-app compares event handlers by code address, so a closure that is given
// to an element goes stale. A widget takes its closure as a field, which
// go-app always renews, and gives the element a method that calls it.
package widget

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

// Button is a button with an icon or picture, a label, or both.
type Button struct {
	app.Compo
	Action    string // its data-action
	Label     string
	Detail    string // a second line
	Icon      string
	Picture   Sprite
	Class     string
	Tip       string
	Hook      string // the name of a further data attribute
	HookValue string // of that attribute, if not "true"
	Data      map[string]string
	Pressed   view.Toggle
	Disabled  bool
	Once      bool // a double click presses it only once
	Run       func()
}

// Render draws the button.
func (b *Button) Render() app.UI {
	button := app.Button().Type("button").
		Attr("class", b.Class).
		Attr("data-action", b.Action).
		Attr("title", b.Tip).
		Attr("aria-pressed", string(b.Pressed)).
		OnClick(b.onClick)
	if b.Icon != "" {
		button.Class("icon", "icon-"+b.Icon)
	}
	if b.Once {
		button.Attr("data-once", "true")
	}
	if b.Hook != "" {
		button.Attr("data-"+b.Hook, cmp.Or(b.HookValue, "true"))
	}
	for name, value := range b.Data {
		button.Attr("data-"+name, value)
	}
	if b.Disabled {
		button.Attr("aria-disabled", "true") // unlike disabled, this keeps the keyboard's focus
	}
	var parts []app.UI
	if b.Picture.Class != "" {
		parts = append(parts, b.Picture.Draw())
	}
	parts = append(parts, Words("span", "label", b.Label))
	if b.Detail != "" {
		parts = append(parts, Words("small", "", b.Detail))
	}
	return button.Body(parts...)
}

func (b *Button) onClick(app.Context, app.Event) {
	if !b.Disabled {
		b.Run()
	}
}

// Row sets controls side by side.
func Row(controls ...app.UI) app.UI { return Box("row", controls...) }

// Box groups elements under a class.
func Box(class string, parts ...app.UI) app.UI { return app.Div().Attr("class", class).Body(parts...) }

// Text is a paragraph of a class. Its text stays text.
func Text(class string, sentences ...string) app.UI {
	return Words("p", class, strings.Join(sentences, " "))
}
