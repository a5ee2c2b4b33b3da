// Package lobby opens games for free play, and leads from one to the next.
//
// An [Opener] makes a game of a link: it finds the link's save, deals, and
// replays the moves. The [Lobby] puts that game on the screen.
package lobby

import (
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// Lobby is the page's [play.Navigator].
type Lobby struct {
	// OnOpen is told the link of each game that has come to the screen.
	OnOpen func(link.Link)
	// Frame is the link in the address. A game that stands in for it is of the same sort, and framed as it is.
	Frame link.Link

	host    play.Host
	opener  Opener
	screens *screen.Stack
	history history
	last    *gameScreen // the game that was opened last; it may have been closed since
}

// New returns a lobby with no game open. It becomes the Navigator of the host.
func New(host play.Host, opener Opener, screens *screen.Stack) *Lobby {
	l := &Lobby{host: host, opener: opener, screens: screens}
	l.host.Navigate = l
	l.opener.host = l.host
	l.Frame = link.Link{}.Switch(opener.Games[0].Rules())
	return l
}

// Host returns what the page offers a game.
func (l *Lobby) Host() play.Host { return l.host }

// Screen returns the screen of the open game, or nil.
func (l *Lobby) Screen() screen.Screen {
	if l.Match() == nil {
		return nil
	}
	return l.last
}

// Match returns the open game, which may be under another screen, or nil. A task of an assignment is not one.
func (l *Lobby) Match() *play.Match {
	if l.last == nil || !l.screens.Has(l.last) {
		return nil
	}
	return l.last.Match()
}

// Go opens the game that a request asks for, in place of every screen.
func (l *Lobby) Go(r Request) {
	l.wait(func(engine.Pace) (Request, error) { return r, nil })
}

// wait opens the request that find returns.
func (l *Lobby) wait(find func(engine.Pace) (Request, error)) {
	r := l.lastGame() // for a refusal, if nothing is found
	var visit Visit
	l.screens.WaitFor(screen.Opening{
		Label: OpeningLabel,
		Work: func(_ *work.Worker, pace engine.Pace) error {
			found, err := find(pace)
			if err != nil {
				return err
			}
			r = found
			visit, err = l.opener.Open(r, pace)
			return err
		},
		Show:   func() { l.show(r, visit) },
		Refuse: func(err error) { l.Refuse(r, err) },
		Cancelled: func() {
			l.WithSomeScreen(func() { TellCancelled(l.host.Messages, func() { l.again(find) }) })
		},
	})
}

// again waits once more. By now the address names something else.
func (l *Lobby) again(find func(engine.Pace) (Request, error)) {
	l.wait(func(pace engine.Pace) (Request, error) {
		r, err := find(pace)
		r.From = screen.FromPage
		return r, err
	})
}

// WithSomeScreen calls then, after it has given an empty page a game that is quick to open.
func (l *Lobby) WithSomeScreen(then func()) {
	if l.screens.Top() != nil {
		then()
		return
	}
	l.Go(Request{Link: l.Frame.Switch(l.Frame.Record.Game), Mode: Fallback, Then: then})
}

func (l *Lobby) show(r Request, visit Visit) {
	l.history.arrive(visit.Link, r, l.Match())
	game := l.opener.Games.Find(visit.Session.Game())
	l.last = newGameScreen(game, play.NewScreen(play.Setup{
		Host: l.host, Game: game, Link: visit.Link.WithEditing(false), Session: visit.Session, Purpose: game.Purpose,
		Autosave: visit.Autosave, Library: l.opener.Saves, SwitchTo: l.switchTo, Received: visit.Received,
	}))
	l.screens.Replace(l.last, r.From)
	visit.Tell(l.host.Messages)
	l.tellOfLink(visit)

	if visit.Link.Replays() {
		l.Match().EnterReplay()
	}
	l.OnOpen(visit.Link)
	if r.Then != nil {
		r.Then()
	}
}

// Refuse says why a request cannot be opened, over a game that can be played.
func (l *Lobby) Refuse(r Request, err error) {
	l.screens.StopWaiting()
	standIn := Request{Link: r.Link.Switch(r.Link.Record.Game), From: screen.FromAddress, standsIn: true}
	standIn.Then = func() {
		l.screens.ForgetAddress()
		l.tellRefusal(r.Link, err)
	}
	switch {
	case l.screens.Top() != nil:
		l.host.Messages.Clear()
		l.tellRefusal(r.Link, err)
	case r.Mode == Fallback: // these rules deal no game at all
		l.host.Messages.Alert("The game", err)
	case r.standsIn:
		standIn.Mode = Fallback
		l.Go(standIn)
	default:
		l.Go(standIn)
	}
}

// WithGame calls then once a game is open. If none is, it opens the last one, and leaves the address as it is.
func (l *Lobby) WithGame(then func()) {
	if l.Match() != nil {
		then()
		return
	}
	r := l.lastGame()
	r.From = screen.FromAddress
	r.Then = then
	l.Go(r)
}

// OpenLast opens the game that was last open, or else the default one.
func (l *Lobby) OpenLast() { l.Go(l.lastGame()) }

func (l *Lobby) lastGame() Request {
	game := l.opener.Games[0].Rules()
	if visited := l.history.lastLinks; len(visited) > 0 {
		game = visited[len(visited)-1].Record.Game
	}
	return resumeAmong(l.history.lastLinks, link.Link{}, game)
}

// Restore opens the whole record of a link, as the autosave of the link to its start.
func (l *Lobby) Restore(whole link.Link) {
	// The page stays framed as it is, but the game keeps its own caption and features.
	start := whole.WithEmbedded(l.screens.Subject().Link.Embedded()).Start(whole.Record)
	l.Go(Request{Link: start, Mode: Restore, Record: whole.Record, Then: func() { l.tellDamage(whole) }})
}

// switchTo goes on from another save of the open link.
func (l *Lobby) switchTo(save saves.Save, message string) {
	l.Go(Request{Link: l.Link(), Mode: Continue, Save: save, Then: func() {
		if message != "" {
			l.host.Messages.Say(message)
		}
	}})
}
