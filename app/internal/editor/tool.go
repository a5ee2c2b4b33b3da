package editor

import (
	"robotworld/app/input"
	"robotworld/app/internal/editor/draft"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/page"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Tool puts the editor on a page: its button, and the links with edit=1.
func Tool(p *page.Page) page.Tool {
	edit := view.Command{
		Action: "edit", Label: "Edit", Icon: "edit", Feature: link.Edit, Place: view.WideBar,
		Run: func() { p.Screens.WhenReady(func() { Open(p) }) },
	}
	return page.Tool{
		Commands: func() []view.Command {
			if p.Screens.Top() != p.Lobby.Screen() {
				return nil
			}
			return []view.Command{edit}
		},
		OnGame: func(l link.Link) {
			if l.Edits() {
				allow(p, func() { push(p).beginAgain() })
			}
		},
		Route: func(r page.Request) bool { return openUnplayable(p, r) },
	}
}

// Open shows the editor, which begins with the open game.
func Open(p *page.Page) {
	p.Lobby.WithGame(func() { allow(p, func() { push(p).begin() }) })
}

// allow lets the game ask first, since the editor shows what the dark hides.
func allow(p *page.Page, open func()) { p.Lobby.Match().Purpose().Allow(play.SeeBoard, open) }

// OpenDraft shows the editor with a saved draft, over a game of the draft's sort.
func OpenDraft(p *page.Page, saved saves.Save) {
	overGame(p, saved.Link.Record.Game, func() {
		e := push(p)
		if _, err := e.draft.Open(saved.Link.Board()); err != nil {
			p.Screens.Pop() // or else the editor would show the game under it, which may be dark
			p.Messages.Alert("The draft", err)
			return
		}
		e.beginWith(saved)
	})
}

// overGame calls begin once a game of one sort, which may be edited, is the top screen.
func overGame(p *page.Page, game engine.Game, begin func()) {
	l := p.Lobby.Link()
	if p.Lobby.Match() != nil && l.Offers(link.Edit) && l.Record.Game.Name() == game.Name() {
		p.Screens.PopTo(p.Lobby.Screen())
		begin()
		return
	}
	p.Lobby.Go(lobby.Request{Link: l.Switch(game).Offering(link.Features()), Then: begin})
}

// openUnplayable takes a link to edit a board that deals no game, so that the lobby would refuse it.
func openUnplayable(p *page.Page, r page.Request) bool {
	l := r.Link
	if r.Err != nil || !l.Edits() || l.Board() == "" || l.HasMoves() {
		return false
	}
	if _, err := engine.Open(l.Record, engine.Unpaced); err == nil {
		return false
	}
	p.Lobby.Go(lobby.Request{Link: l.Switch(l.Record.Game), From: r.From, Then: func() {
		allow(p, func() { // Undo leads from the link's board to the game's
			e := push(p)
			e.begin()
			e.openAs(input.Text{Source: "The link’s board", Data: l.Board()}, l.Record.Version)
		})
	}})
	return true
}

// push shows an editor with the open game's position. Call one of its begin methods next.
func push(p *page.Page) *Editor {
	m := p.Lobby.Match()
	position := m.World()
	if !m.Playing() { // an end lacks the player or the robots
		position = m.Session().Start().World
	}
	game := p.Games.Find(m.Session().Game())
	e := &Editor{
		page: pageOfEditor{p}, loop: p.Browser, messages: p.Messages, dialogs: p.Dialogs, games: p.Games,
		game: game, link: m.Link(), sketch: position.Symbols(), rules: lobby.RulesOnShow(game, m),
	}
	e.draft = draft.New(palettesOf(game, e.rules.Game), e.rules.Version, e.sketch)
	e.brush = e.brushes()[0].Symbol
	e.save = p.Saves.DraftSave(e.link, e.draft.Line())
	p.Screens.Push(e, screen.FromAddress) // it takes the game's entry in the history
	p.Screens.ShowAddress()
	return e
}

type pageOfEditor struct{ page *page.Page }

func (p pageOfEditor) Play(l link.Link)           { p.page.Lobby.Start(l) }
func (p pageOfEditor) AllowSeeing(show func())    { allow(p.page, show) }
func (p pageOfEditor) Leave()                     { p.page.Screens.Pop() }
func (p pageOfEditor) Embed()                     { p.page.Run("embed") }
func (p pageOfEditor) Download(name, text string) { p.page.Share.Download(name, text) }
func (p pageOfEditor) PassOn(file input.File)     { p.page.DropOnTools(file) }

// OpenBoard begins with the board itself, so that Undo cannot show a dark level under the editor.
func (p pageOfEditor) OpenBoard(game play.Game, text input.Text) {
	overGame(p.page, game.Rules(), func() {
		e := push(p.page)
		if _, err := e.draft.Open(text.Data); err != nil {
			p.Leave()
			e.messages.Alert(text.Source, err)
			return
		}
		e.start(text.Source + " is on the board.")
		e.save.Save(e.draft.Line())
		e.keeper.drawn = true
	})
}
