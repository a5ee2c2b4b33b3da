// Package shell is the go-app side of the page. It draws the view values that
// the page logic makes, and forwards input to it. It decides nothing.
package shell

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/page"
	"robotworld/app/play"
	"robotworld/app/ui/internal/board"
	"robotworld/app/ui/internal/browser"
	"robotworld/app/ui/internal/dialogs"
	"robotworld/app/ui/internal/layout"
	"robotworld/app/view"
	"robotworld/app/view/scene"
)

// Run shows a page with games and tools in the browser, and never returns. The first game is the default.
func Run(games play.Games, tools ...page.Tools) { browser.Run(&Page{games: games, tools: tools}) }

// Page is the root component.
type Page struct {
	app.Compo

	games  play.Games
	tools  []page.Tools
	ctx    app.Context
	tab    *browser.Tab
	state  *page.Page
	dialog dialogs.Element
	styles string

	drawn, finished view.Page // the latest drawing, and the one before
	focusMayBeLost  bool
	resting         bool
	byPointer       bool // the latest input was a click or a tap, and no key
	tookOver        bool // this is the second program, in the page of the first
}

// OnMount opens the game that the address names.
func (p *Page) OnMount(ctx app.Context) {
	var styles strings.Builder
	for _, game := range p.games {
		styles.WriteString(scene.SymbolStyles(game.Rules()))
	}
	p.ctx = ctx
	p.styles = styles.String()
	p.tab = browser.NewTab(p.dispatch)
	p.state = page.New(p.tab, p.games, p.tools...)
	p.dialog.Close = p.state.Dialogs.Pop
	p.finished.Waiting = true
	p.tookOver = p.tab.Handover() != nil
	p.listen(p.tab)
	p.state.Start()
}

// dispatch runs step in go-app's own turn, and draws the page if it has changed.
func (p *Page) dispatch(step func() (changed bool)) {
	p.ctx.Dispatch(func(ctx app.Context) {
		if !step() {
			ctx.PreventUpdate()
		}
	})
}

// Render draws the page.
func (p *Page) Render() app.UI {
	if p.state == nil {
		return app.Div()
	}
	p.drawn = p.state.View()
	p.ctx.Defer(p.afterDrawing)
	if p.drawn.Waiting {
		return layout.Waiting(p.drawn)
	}
	dialog := p.dialog.Draw(p.drawn.Dialog)
	styles := app.Elem("style").Text(p.styles)
	if p.drawn.Scene == nil {
		return layout.Boardless(p.drawn, dialog, styles)
	}
	return layout.Board(p.drawn, p.state.Point, p.state.Holding, dialog, styles).
		OnMouseDown(p.onMouseDown).OnClick(p.onClick)
}

// afterDrawing does what go-app cannot: the splash, the title, the dialog, the focus and the host's frame.
func (p *Page) afterDrawing(app.Context) {
	now := p.drawn
	before := p.finished
	p.finished = now
	showsProgress := now.Progress != nil && !p.tookOver // the first program's page is a better sight than an empty one
	if before.Waiting && (!now.Waiting || showsProgress || now.Alert.Texts != nil) {
		browser.Ready()
	}
	if now.Waiting {
		return
	}
	if now.Title != before.Title {
		browser.SetTitle(now.Title + " · RobotWorld")
	}
	if now.NeededHeight != before.NeededHeight && now.Scene != nil {
		browser.PostHeight(now.NeededHeight)
	}
	if p.tookOver {
		before.Waiting = false // the user was here already, and the focus has gone with the first program's page
	}
	dialogClosed := p.dialog.Show(now.Dialog)
	switch {
	case now.Dialog != nil:
	case now.Scene == nil:
		focusBody(now, before)
	case p.boardNeedsFocus(now, before, dialogClosed):
		browser.Focus(board.Selector)
	}
	p.focusMayBeLost = false
	p.showRest()
	p.tab.CollectSoon()
}

// showRest shows what is not live yet, because it has come under the player's finger or key.
func (p *Page) showRest() {
	if p.resting {
		browser.EndRest()
	}
	last, resting := p.state.Accidents.Resting()
	p.resting = resting
	if resting {
		browser.ShowRest(last, p.state.Accidents.Drops)
	}
}

// focusBody gives the keyboard to a screen with no board as it opens, or to the form that it asks for.
// It also takes the keyboard back from a button that has gone.
func focusBody(now, before view.Page) {
	opened := now.Changes != before.Changes
	if !before.Waiting && opened && browser.HasFocus() {
		browser.Focus(layout.BodySelector)
	} else if !before.Waiting && browser.FocusLost() {
		browser.BeforePaint(func() { // leaving a changed field draws the page while the focus is on its way to the next
			if browser.FocusLost() {
				browser.Focus(layout.BodySelector)
			}
		})
	}
	if opened && browser.HasFocus() {
		browser.Focus(layout.BodySelector + " .form input")
	}
}

// boardNeedsFocus reports whether the next key is for the board. Left on a
// button, Space would press that again.
func (p *Page) boardNeedsFocus(now, before view.Page, dialogClosed bool) bool {
	otherGame := !before.Waiting && (now.Changes != before.Changes || now.Busy && !before.Busy)
	switch {
	case now.FocusRequests > before.FocusRequests:
		return true
	case otherGame, dialogClosed && p.byPointer:
		return browser.HasFocus()
	default:
		return (dialogClosed || p.focusMayBeLost) && browser.FocusLost()
	}
}
