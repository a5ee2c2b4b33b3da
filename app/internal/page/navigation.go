package page

import (
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

func (p *Page) navigation() play.Navigation {
	open := func(l link.Link, mode lobby.Mode) { p.open(trip{Request: lobby.Request{Link: l, Mode: mode}}) }
	return play.Navigation{
		Open:           func(l link.Link) { open(l, lobby.Follow) },
		Start:          func(l link.Link) { open(l, lobby.Fresh) },
		OpenUnfinished: func(l link.Link) { open(l, lobby.Unfinished) },
		NewGame: func() {
			if l := p.Match().Link(); l.OpenEnded() {
				open(l, lobby.Fresh)
			} else {
				open(p.nextLink(), lobby.Apart)
			}
		},
		NextDeal: func() link.Link { return p.opener.WithSettings(p.nextLink()) },
		Continue: p.continueSave,
		Back:     p.goBack,
		CanGoBack: func() bool {
			_, found := p.history.Previous()
			return found
		},
		Edit: func() { p.openEditor().Begin() },
	}
}

// nextLink returns the link that New game deals from. A title that names just this board stays behind.
func (p *Page) nextLink() link.Link {
	l := p.Match().Link()
	if namer, names := p.game().(play.BoardNamer); names && namer.NamesBoardOf(l) {
		l = l.WithTitle("")
	}
	return l.Next()
}

func (p *Page) continueSave(save saves.Save, message string) {
	p.open(trip{Request: lobby.Request{Link: p.Match().Link(), Mode: lobby.Continue, Save: save}, then: func() {
		if message != "" {
			p.Messages.Say(message)
		}
	}})
}

func (p *Page) goBack() {
	if previous, found := p.history.Previous(); found {
		p.open(trip{Request: previous, then: func() { p.Messages.Say("Back in the game you were playing before.") }})
	}
}

// restore opens the whole record of l, as the autosave of the link to its start.
func (p *Page) restore(l link.Link) {
	// The page stays framed as it is, but the game keeps its own caption and tools.
	start := l.Set(engine.EmbedKey, p.Match().Link().Get(engine.EmbedKey)).Start(l.Record)
	p.open(trip{Request: lobby.Request{Link: start, Mode: lobby.Restore, Record: l.Record}, then: func() {
		lobby.TellDamage(l, p.Messages, p.Navigate)
	}})
}

// switchGame answers a game's tab. An open editor goes along.
func (p *Page) switchGame(game play.Game) {
	if game.Rules().Name() == p.game().Rules().Name() {
		p.leaveChecker()
		p.leaveBuilder()
		return
	}
	request := p.history.Switch(p.Match().Link(), game.Rules())
	if p.editor() != nil {
		request.Link = request.Link.WithEditing(true)
	}
	p.open(trip{Request: request})
}

// startOrResume answers the tab of a game that is for playing, so an open editor stays behind.
func (p *Page) startOrResume(game play.Starter) {
	if p.editor() != nil {
		p.leaveEditor()
	}
	p.leaveChecker()
	p.leaveBuilder()
	game.StartOrResume(p.Match())
}
