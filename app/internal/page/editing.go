package page

import (
	"robotworld/app/input"
	"robotworld/app/internal/editor"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
)

// editor returns the editor, if that is the screen that shows.
func (p *Page) editor() *editor.Editor {
	e, _ := p.screen.(*editor.Editor)
	return e
}

func (p *Page) openEditor() *editor.Editor {
	p.makeWayForTool()
	m := p.Match()
	position := m.World()
	if !m.Playing() { // an end lacks the player or the robots
		position = m.Session().Start().World
	}
	e := editor.New(p.Services, editor.Options{
		Games: p.games, Link: m.Link(), Rules: p.rulesOnShow(), Sketch: position.Symbols(), Leave: p.leaveEditor, Embed: p.showEmbed,
	})
	p.screen = e
	p.showAddress()
	return e
}

func (p *Page) closeEditor() {
	if e := p.editor(); e != nil {
		e.Close()
		p.screen = p.playing
	}
}

func (p *Page) leaveEditor() {
	p.closeEditor()
	p.showAddress()
	p.Messages.Clear()
	p.playing.Greet()
}

// openDraft opens the editor over a game of the draft's sort.
func (p *Page) openDraft(draft saves.Save) {
	begin := func() { p.openEditor().BeginWith(draft) }
	l, game := p.Match().Link(), draft.Link.Record.Game
	if l.Offers(link.Edit) && l.Record.Game.Name() == game.Name() {
		begin()
		return
	}
	p.open(trip{Request: lobby.Request{Link: l.Switch(game).Offering(link.Tools())}, then: begin})
}

// editBoard opens the editor on a link's board, which cannot be played as it is.
func (p *Page) editBoard(l link.Link, board input.Text) {
	p.open(trip{Request: lobby.Request{Link: l.Switch(l.Record.Game)}, inAddress: true, then: func() {
		e := p.openEditor()
		e.Begin()
		e.OpenAs(board, l.Record.Version)
	}})
}
