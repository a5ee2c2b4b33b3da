package board

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
	"robotworld/engine/grid"
)

// listen gives the table its handlers. One of each serves all the squares.
func (t *Table) listen(table app.HTMLElem) app.HTMLElem {
	return table.On("click", t.onClick).On("contextmenu", t.onContextMenu).
		On("pointerdown", t.onDown).On("pointerover", t.onOver).On("pointerleave", t.onOver).
		On("pointerup", t.onUp).On("pointercancel", t.onTouchEnd).
		On("touchmove", t.onTouchMove).On("touchend", t.onTouchEnd)
}

func (t *Table) onClick(ctx app.Context, e app.Event) { t.report(ctx, e, input.Click) }

func (t *Table) onDown(ctx app.Context, e app.Event) {
	target := e.Get("target")
	pointer := e.Get("pointerId")
	t.byFinger = e.Get("pointerType").String() == "touch"
	t.wasHeld = false
	if target.Call("hasPointerCapture", pointer).Bool() {
		target.Call("releasePointerCapture", pointer) // else a finger stays with its first square
	}
	switch {
	case e.Get("button").Int() != 0:
		ctx.PreventUpdate()
	case !e.Get("isPrimary").Bool(): // a second finger zooms
		t.send(ctx, input.Pointing{Gesture: input.FingerTaken})
	case mayScroll(e):
		t.report(ctx, e, input.FingerDown)
	default:
		t.report(ctx, e, input.Press)
	}
}

func (t *Table) onOver(ctx app.Context, e app.Event) {
	switch {
	case mayScroll(e):
		t.report(ctx, e, input.FingerMove)
	case e.Get("buttons").Int() == 1:
		t.report(ctx, e, input.Drag)
	default:
		t.report(ctx, e, input.Hover)
	}
}

func (t *Table) onUp(ctx app.Context, _ app.Event) {
	t.wasHeld = t.Holding()
	t.send(ctx, input.Pointing{Gesture: input.FingerUp})
}

// onTouchMove keeps a finger that previews from scrolling.
func (t *Table) onTouchMove(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	preventIf(t.Holding(), e)
}

// onTouchEnd keeps a finger that has previewed from clicking too. It comes even if the finger has left the board.
func (t *Table) onTouchEnd(ctx app.Context, e app.Event) {
	preventIf(t.wasHeld || t.Holding(), e)
	t.send(ctx, input.Pointing{Gesture: input.FingerTaken})
}

func (t *Table) onContextMenu(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	preventIf(t.byFinger, e)
}

func preventIf(prevent bool, e app.Event) {
	if prevent && e.Get("cancelable").Bool() {
		e.PreventDefault()
	}
}

// mayScroll reports whether e is a finger that the browser may use to scroll.
func mayScroll(e app.Event) bool {
	return e.Get("pointerType").String() == "touch" &&
		app.Window().Call("getComputedStyle", e.Get("target")).Get("touchAction").String() != "none"
}

// report finds the square by its own data attributes. Anywhere else, the pointer has left the board.
func (t *Table) report(ctx app.Context, e app.Event, gesture input.Gesture) {
	data := e.Get("target").Get("dataset")
	x, badX := strconv.Atoi(data.Get("x").String())
	y, badY := strconv.Atoi(data.Get("y").String())
	if badX != nil || badY != nil {
		t.send(ctx, input.Pointing{Gesture: input.Leave})
		return
	}
	number := e.Get("detail").Int()
	t.send(ctx, input.Pointing{Gesture: gesture, At: grid.Pt(x, y), ByFinger: t.byFinger, Number: number})
}

func (t *Table) send(ctx app.Context, pointing input.Pointing) {
	if !t.OnPoint(pointing) {
		ctx.PreventUpdate()
	}
}
