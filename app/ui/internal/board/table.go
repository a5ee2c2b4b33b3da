// Package board draws a scene as an HTML table, and reports what pointers do on it.
package board

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
	"robotworld/app/ui/internal/browser"
	"robotworld/app/view/scene"
)

// Selector finds the table in the page.
const Selector = "table[role=grid]"

// Table is the component that shows a scene.
type Table struct {
	app.Compo
	Scene   func() *scene.Scene // a function, so that go-app does not compare scenes
	Label   string
	Busy    bool // another game is on its way, so this one cannot be played
	OnPoint func(input.Pointing) (redraw bool)
	// Holding reports whether a finger is previewing a move.
	Holding func() bool

	byFinger, wasHeld bool   // of the latest press
	edges             string // the marks that are drawn
	edgesKnown        bool
	stopScroll        func()

	shown    *scene.Scene
	body     *body
	followed viewport
	inView   *area // nil while the whole board is
	moving   *area // where this turn's motion is drawn; nil for everywhere
}

// CompoID makes go-app start a new table for another game or size.
func (t *Table) CompoID() string {
	picture := t.shown
	if picture == nil {
		picture = t.Scene()
	}
	return fmt.Sprint(picture.Game.Name(), picture.Squares.Width(), picture.Squares.Height())
}

// OnInit takes the first scene.
func (t *Table) OnInit() {
	t.shown = t.Scene()
	t.body = &body{shown: t.shown}
}

// OnMount scrolls to the player.
func (t *Table) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	t.stopScroll = browser.ListenTo(t.frame(), "scroll", func(app.Event) { t.markEdges() })
	browser.BeforePaint(t.follow)
}

// OnDismount leaves the frame to the next table.
func (t *Table) OnDismount() {
	if t.stopScroll != nil {
		t.stopScroll()
	}
}

// OnUpdate takes the next scene, and writes its squares once go-app has drawn the rest.
func (t *Table) OnUpdate(ctx app.Context) {
	next := t.Scene()
	t.limitMotion(next)
	t.shown = next
	ctx.Defer(func(app.Context) {
		t.body.show(t.shown)
		browser.BeforePaint(t.follow)
	})
}

// Render draws the table.
func (t *Table) Render() app.UI {
	table := app.Elem("table").Role("grid").TabIndex(0).
		Attr("aria-label", t.Label).
		Attr("aria-activedescendant", t.shown.CursorID()).
		Class("board", scene.LayerClass("floor", t.shown.Game, "floor"))
	if t.Busy {
		table.Attr("aria-busy", "true")
	} else {
		for name, value := range t.shown.Hooks {
			table.Attr("data-"+name, value)
		}
	}
	return t.listen(table).Body(t.body)
}
