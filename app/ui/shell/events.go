package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
	"robotworld/app/internal/saves"
	"robotworld/app/ui/internal/board"
	"robotworld/app/ui/internal/browser"
)

// listen forwards the window's events to the page logic.
func (p *Page) listen(tab *browser.Tab) {
	on := func(event string, handle func(app.Event)) {
		browser.Listen(event, func(e app.Event) {
			p.ctx.Dispatch(func(app.Context) { handle(e) })
		})
	}
	on("hashchange", func(app.Event) { p.state.AddressChanged() })
	on("resize", func(app.Event) { p.state.Resized() })
	on("visibilitychange", func(app.Event) { p.state.ReadSavesAgain() })
	on("robotworld-database-closed", func(app.Event) { p.state.Saves.DatabaseClosed() })
	on("robotworld-update", func(app.Event) { p.state.ReleaseArrived() })
	on("online", func(app.Event) { p.state.NetworkReturned() })
	on("pagehide", func(app.Event) {
		p.state.Closing()
		tab.SendNow()
	})
	on("keydown", p.onKey)
	on("paste", p.onPaste)
	on("drop", p.onDrop)
	browser.AcceptFileDrops()
	isMeant := func(e app.Event) bool { return p.state.Accidents.HitCounts(browser.HitOf(e)) }
	browser.Filter("pointerdown", isMeant)
	browser.Filter("click", isMeant)
	tab.OnChanges(p.state.HeardFromTab)
	tab.OnLocalChange(saves.IsFirstReleaseKey, p.state.ReadSavesAgain)
}

func (p *Page) onKey(e app.Event) {
	p.byPointer = false
	if key, ok := browser.KeyOf(e); ok && p.state.Press(key) {
		e.PreventDefault()
	}
}

func (p *Page) onDrop(e app.Event) {
	if _, ok := browser.DroppedFile(e); ok {
		e.PreventDefault()
		p.state.Drop(browser.Files(e.Get("dataTransfer"))...)
	}
}

func (p *Page) onPaste(e app.Event) {
	var file input.File
	if pasted, ok := browser.PastedFile(e); ok {
		file = pasted
	}
	if p.state.Paste(file, browser.PastedText(e), browser.FocusOf(e)) {
		e.PreventDefault()
	}
}

// onMouseDown gives the keyboard to the board in place of a button that is
// being clicked, so that Space waits a turn and does not press it again.
func (p *Page) onMouseDown(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	p.byPointer = true
	if e.Get("target").Call("closest", "main button, nav button").Truthy() {
		e.PreventDefault()
		browser.Focus(board.Selector)
	}
}

// onClick comes after a button's own handler. One that was pressed by keys may have gone, with the focus.
func (p *Page) onClick(ctx app.Context, e app.Event) {
	p.focusMayBeLost = e.Get("detail").Int() == 0
	if !p.focusMayBeLost {
		ctx.PreventUpdate()
	}
}
