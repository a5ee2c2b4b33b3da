package page

import (
	"robotworld/app/input"
	"robotworld/app/internal/lobby"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// trip is a request on its way to the screen.
type trip struct {
	lobby.Request
	inAddress bool   // the address bar names it already
	standsIn  bool   // for a link that was refused
	then      func() // follows a success
}

func (t trip) finish() {
	if t.then != nil {
		t.then()
	}
}

func (p *Page) open(t trip) { p.waitFor(p.openingOf(t)) }

func (p *Page) openingOf(t trip) opening {
	return opening{
		open:   func(pace engine.Pace) (lobby.Visit, error) { return p.opener.Open(t.Request, pace) },
		show:   func(opened lobby.Visit) { p.showGame(t, opened) },
		refuse: func(err error) { p.refuse(t, err) },
		again: func() {
			t.inAddress = false
			p.open(t)
		},
		instead: func(then func()) {
			p.open(trip{Request: lobby.Request{Link: t.Link.Switch(t.Link.Record.Game), Mode: lobby.Fallback}, then: then})
		},
	}
}

// leaveGame closes the open game, and all that is over it, to make way for a trip's.
func (p *Page) leaveGame(t trip) {
	left := p.Match()
	if left == nil {
		return
	}
	if p.homework == nil { // a task is no game to come back to by itself
		p.history.Leave(left.Link(), left.Record(), t.Request)
	}
	p.homework = nil
	p.closeEditor()
	p.checker.Pause()
	p.playing.Close()
	p.Dialogs.CloseAll()
}

func (p *Page) showGame(t trip, opened lobby.Visit) {
	p.leaveGame(t)
	name := opened.Link.SaveName()
	if !t.inAddress && name != p.address {
		p.browser.PushFragment(opened.Link.String())
	}
	p.address = name

	opened.Tell(p.Messages, p.Navigate)
	p.startMatch(p.Services, opened)
	if opensEditor(opened.Link) {
		p.openEditor().BeginAgain()
	}
	if opened.Link.Replays() {
		p.run("replay")
	}
	t.finish()
}

func (p *Page) startMatch(services play.Services, opened lobby.Visit) {
	p.playing = play.NewScreen(services, p.games.Find(opened.Session.Game()), opened.Link.WithEditing(false), opened.Session, opened.Autosave)
	p.screen = p.playing
	p.opened++
}

func opensEditor(l link.Link) bool { return l.Edits() && l.Offers(link.Edit) }

// refuse says why a link cannot be opened, over a game that can be played.
func (p *Page) refuse(t trip, err error) {
	tell := func() { lobby.TellRefusal(t.Link, err, p.Messages, p.Navigate) }
	if board := t.Link.Board(); board != "" && !t.Link.HasMoves() && opensEditor(t.Link) {
		p.editBoard(t.Link, input.Text{Source: "The link’s board", Data: board})
		return
	}
	standIn := lobby.Request{Link: t.Link.Switch(t.Link.Record.Game)}
	switch {
	case p.playing != nil:
		p.Messages.Clear()
		tell()
		return
	case t.Mode == lobby.Fallback: // these rules deal no game at all
		p.Messages.Alert("The game", err)
		return
	case t.standsIn:
		standIn.Mode = lobby.Fallback
	}
	p.open(trip{Request: standIn, inAddress: true, standsIn: true, then: func() {
		p.address = ""
		tell()
	}})
}
