// Package screens lays out a [view.Page]. The tree keeps its shape from one
// drawing to the next, because go-app matches elements by position.
package screens

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
	"robotworld/app/scene"
	"robotworld/app/ui/board"
	"robotworld/app/ui/widget"
	"robotworld/app/view"
)

// Waiting is the screen before the first game.
func Waiting(v view.Page) app.UI {
	return app.Main().Class("waiting").Body(
		app.H1().Class("spoken").Text("RobotWorld"), widget.Draw(v.Progress), banner(app.Div().Role("alert"), v.Alert))
}

// Board is the screen with a board in its middle. last goes after all of it.
func Board(v view.Page, onPoint func(input.Pointing) bool, last ...app.UI) app.HTMLDiv {
	table := &board.Table{Scene: func() *scene.Scene { return v.Scene }, Label: v.Title + " board", Busy: v.Busy, OnPoint: onPoint}
	main := app.Main().Body(
		widget.Draw(view.Box{Class: "toolbar", Label: "Controls", Parts: v.Toolbar}),
		widget.Box("talk", widget.Text("caption", v.Caption), app.P().Role("status").Text(v.Status)),
		app.Div().Class("frame").TabIndex(-1).Body(table),
		widget.Box("opening", widget.Draw(v.Progress)),
		widget.Box("deck", widget.Draw(v.Deck), widget.Row(widget.DrawAll(v.Buttons)...)),
		widget.Box("side", banners(v), widget.Draw(v.Side)))
	return app.Div().
		Attr("class", strings.Join(v.Classes, " ")).
		Attr("style", fmt.Sprintf("--columns:%d;--rows:%d", v.Scene.Squares.Width(), v.Scene.Squares.Height())).
		Body(append([]app.UI{masthead(v), main}, last...)...)
}

func masthead(v view.Page) app.UI {
	if v.Embedded {
		return app.Div().Role("region").Attr("aria-label", "Title").Class("spoken").Body(app.H1().Text(v.Title))
	}
	return app.Header().Class("masthead").Body(
		app.H1().Text("RobotWorld"),
		app.Nav().Class("tabs").Attr("aria-label", "Games").Body(widget.DrawAll(v.Tabs)...))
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
		paragraphs = append(paragraphs, widget.Text("", text+" "))
	}
	return app.Div().Body(widget.Box("banner", words.Body(paragraphs...), widget.Draw(b.Dismiss), widget.Row(widget.DrawAll(b.Commands)...)))
}
