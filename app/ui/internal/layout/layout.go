// Package layout lays out a [view.Page]. The tree keeps its shape from one
// drawing to the next, because go-app matches elements by position.
package layout

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
	"robotworld/app/ui/internal/board"
	"robotworld/app/ui/internal/widget"
	"robotworld/app/view"
	"robotworld/app/view/scene"
)

// Waiting is the screen before the first game.
func Waiting(v view.Page) app.UI {
	heading := app.Elem("h1").Class("spoken").Text("RobotWorld")
	alert := banner(app.Div().Role("alert"), v.Alert)
	return app.Elem("main").Class("waiting").Body(heading, widget.Draw(v.Progress), alert)
}

// Board is the screen with a board in its middle. last goes after all of it.
func Board(v view.Page, onPoint func(input.Pointing) bool, holding func() bool, last ...app.UI) app.HTMLDiv {
	table := &board.Table{
		Scene: func() *scene.Scene { return v.Scene }, Label: v.Title + " board", Busy: v.Busy,
		OnPoint: onPoint, Holding: holding,
	}
	main := app.Elem("main").Body(
		widget.Draw(view.Box{Class: "toolbar", Label: "Controls", Parts: v.Toolbar}),
		widget.Box("talk", widget.Draw(v.UnderTabs), widget.Words("p", "caption", v.Caption), status(v.Status)),
		frame(v, table),
		app.Div().Class("edges").Attr("aria-hidden", "true"), // the table fills it
		widget.Box("opening", widget.Draw(v.Progress)),
		widget.Box("under-board", widget.Draw(v.UnderBoard), widget.Row(widget.DrawAll(v.Buttons)...)),
		widget.Box("side", banners(v), widget.Draw(v.Side)))
	return app.Div().
		Attr("class", strings.Join(v.Classes, " ")).
		Attr("style", fmt.Sprintf("--columns:%d;--rows:%d", v.Scene.Squares.Width(), v.Scene.Squares.Height())).
		Body(append([]app.UI{masthead(v), main}, last...)...)
}

// BodySelector finds the part of [Boardless] that scrolls, and takes the keyboard when that screen opens.
const BodySelector = ".screen-body"

// Boardless is a screen with no board. last goes after all of it.
func Boardless(v view.Page, last ...app.UI) app.UI {
	main := app.Elem("main").Body(
		widget.Draw(view.Box{Class: "toolbar", Label: "Controls", Parts: v.Toolbar}),
		widget.Box("talk", widget.Draw(v.UnderTabs)),
		app.Elem("section").Class("screen-body").Attr("aria-label", v.Caption).TabIndex(0).Body(
			widget.Words("h2", "", v.Caption), banners(v), widget.Draw(v.Body)),
		widget.Box("opening", widget.Draw(v.Progress)))
	return app.Div().Attr("class", strings.Join(v.Classes, " ")).Body(append([]app.UI{masthead(v), main}, last...)...)
}

// status has a fixed height, so that the board never shifts. A long message is smaller, and scrolls if it must.
func status(text string) app.UI {
	const ( // letters, on a phone
		twoLines   = 70
		threeLines = 110
	)
	line := app.Elem("p").Role("status").Body(widget.Words("span", "", text))
	switch {
	case len(text) > threeLines:
		line.Class("long").TabIndex(0)
	case len(text) > twoLines:
		line.Class("longish")
	}
	return line
}

func frame(v view.Page, table app.UI) app.UI {
	element := app.Div().Class("frame").TabIndex(-1)
	var columns, rows int
	if v.Rulers {
		element.Class("ruled")
		columns = v.Scene.Squares.Width()
		rows = v.Scene.Squares.Height()
	}
	return element.Body(ruler("across", columns), ruler("down", rows), table)
}

// ruler counts from 1, as messages do.
func ruler(class string, squares int) app.UI {
	numbers := make([]app.UI, squares)
	for i := range numbers {
		numbers[i] = app.Elem("span").Text(i + 1)
	}
	return app.Div().Class("ruler", class).Attr("aria-hidden", "true").Attr("translate", "no").Body(numbers...)
}

func masthead(v view.Page) app.UI {
	if v.Embedded && len(v.Tabs) == 0 {
		title := widget.Words("h1", "", v.Title)
		return app.Div().Role("region").Attr("aria-label", "Title").Class("spoken").Body(title)
	}
	label := "Games"
	if v.OwnTabs != nil {
		label = v.OwnTabs.Label
	}
	return app.Elem("header").Class("masthead").Body(
		app.Elem("h1").Text("RobotWorld"),
		app.Elem("nav").Class("tabs").Attr("aria-label", label).Body(widget.DrawAll(v.Tabs)...))
}

func banners(v view.Page) app.UI {
	return widget.Box("banners",
		banner(app.Div().Role("alert"), v.Alert),
		banner(app.Div().Attr("data-notice", "true"), v.Notices).Attr("aria-live", "polite"))
}

func banner(words app.HTMLDiv, b view.Banner) app.HTMLDiv {
	if b.Texts == nil {
		return app.Div()
	}
	var paragraphs []app.UI
	for _, text := range b.Texts {
		paragraphs = append(paragraphs, widget.Text(text+" "))
	}
	if b.Commands == nil {
		words.TabIndex(0) // it scrolls, and takes no room from the board
	}
	buttons := widget.Row(widget.DrawAll(b.Commands)...)
	return app.Div().Body(widget.Box("banner", words.Body(paragraphs...), widget.Draw(b.Dismiss), buttons))
}
