package board

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
	"robotworld/engine/grid"
)

func (t *Table) onClick(ctx app.Context, e app.Event) { t.report(ctx, e, input.Click) }

func (t *Table) onPress(ctx app.Context, e app.Event) {
	target, pointer := e.Get("target"), e.Get("pointerId")
	if e.Get("button").Int() != 0 || touchScrolls(e) {
		ctx.PreventUpdate()
		return
	}
	if target.Call("hasPointerCapture", pointer).Bool() {
		target.Call("releasePointerCapture", pointer) // else a finger stays with its first square
	}
	t.report(ctx, e, input.Press)
}

func (t *Table) onHover(ctx app.Context, e app.Event) {
	switch {
	case touchScrolls(e):
		ctx.PreventUpdate()
	case e.Get("buttons").Int() == 1:
		t.report(ctx, e, input.Drag)
	default:
		t.report(ctx, e, input.Hover)
	}
}

// touchScrolls reports whether e is a finger that the browser may use to scroll.
func touchScrolls(e app.Event) bool {
	return e.Get("pointerType").String() == "touch" &&
		app.Window().Call("getComputedStyle", e.Get("target")).Get("touchAction").String() != "none"
}

// report serves every square from one handler, by the square's own data attributes.
func (t *Table) report(ctx app.Context, e app.Event, gesture input.Gesture) {
	data := e.Get("target").Get("dataset")
	x, badX := strconv.Atoi(data.Get("x").String())
	y, badY := strconv.Atoi(data.Get("y").String())
	pointing := input.Pointing{Gesture: gesture, At: grid.Pt(x, y)}
	if badX != nil || badY != nil {
		pointing = input.Pointing{Gesture: input.Leave}
	}
	if !t.OnPoint(pointing) {
		ctx.PreventUpdate()
	}
}
