package lobby

import (
	"robotworld/app/link"
	"robotworld/engine"
)

// Link implements [play.Navigator].
func (l *Lobby) Link() link.Link {
	if m := l.Match(); m != nil {
		return m.Link()
	}
	return link.Link{}
}

// Open implements [play.Navigator].
func (l *Lobby) Open(to link.Link) { l.Go(Request{Link: to}) }

// OpenFound implements [play.Navigator].
func (l *Lobby) OpenFound(find func(engine.Pace) (link.Link, error)) {
	l.wait(func(pace engine.Pace) (Request, error) {
		found, err := find(pace)
		return Request{Link: found}, err
	})
}

// OpenUnfinished implements [play.Navigator].
func (l *Lobby) OpenUnfinished(to link.Link) { l.Go(Request{Link: to, Mode: Unfinished}) }

// HasSave implements [play.Navigator].
func (l *Lobby) HasSave(start engine.Record, accepts func(saved link.Link) bool) bool {
	_, found := l.opener.Saves.Newest(start, accepts)
	return found
}

// Start implements [play.Navigator].
func (l *Lobby) Start(to link.Link) { l.Go(Request{Link: to, Mode: Fresh}) }

// StartWithSettings implements [play.Navigator]. What is chosen in a teacher's embed holds only there.
func (l *Lobby) StartWithSettings(chosen link.Link) {
	if !chosen.Embedded() {
		l.opener.Saves.RememberSettings(chosen.Offering(link.Features()))
	}
	l.Start(chosen)
}

// NewGame implements [play.Navigator].
func (l *Lobby) NewGame() {
	if l.Link().OpenEnded() {
		l.Start(l.Link())
	} else {
		l.Go(Request{Link: l.nextLink(), Mode: Apart})
	}
}

// NextDeal implements [play.Navigator].
func (l *Lobby) NextDeal() link.Link {
	return l.opener.chooseLink(Request{Link: l.nextLink(), Mode: Fresh})
}

// nextLink returns the link that New game deals from. A title that names just this board stays behind.
func (l *Lobby) nextLink() link.Link {
	open := l.Link()
	if l.opener.Games.Find(open.Record.Game).NamesBoardOf(open) {
		open = open.WithTitle("")
	}
	return open.Next()
}

// WayBack implements [play.Navigator].
func (l *Lobby) WayBack() func() {
	previous, found := l.history.previous()
	if !found {
		return nil
	}
	previous.Then = func() { l.host.Messages.Say("Back in the game you were playing before.") }
	return func() { l.Go(previous) }
}
