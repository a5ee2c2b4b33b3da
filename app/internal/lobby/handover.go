package lobby

import (
	"strings"

	"robotworld/app/internal/screen"
	"robotworld/app/link"
)

// Handover is the lobby as text, for the second program. Each field has a link on each line.
type Handover struct {
	Tabs  string // where each game was last played from
	Games string // two lines for each: its link, and its whole record. The open one is last.
}

// HandOver returns the open game, and the ways back from it.
func (l *Lobby) HandOver() (h Handover) {
	for _, last := range l.history.lastLinks {
		h.Tabs += last.String() + "\n"
	}
	m := l.Match()
	if m == nil {
		return h
	}
	for _, game := range l.history.replaced {
		h.Games += game.Link.String() + "\n" + game.Record.String() + "\n"
	}
	h.Games += m.Link().WithEditing(l.screens.Subject().Editing).String() + "\n" + m.Record().String() + "\n"
	return h
}

// TakeOver opens the game that [Lobby.HandOver] has returned, if there was one.
func (l *Lobby) TakeOver(h Handover) {
	for _, last := range l.readLinks(h.Tabs) {
		l.history.remember(last)
	}
	links := l.readLinks(h.Games)
	for ; len(links) > 2; links = links[2:] {
		l.history.replaced = append(l.history.replaced, Request{Link: links[0], Mode: Back, Record: links[1].Record})
	}
	if len(links) == 2 {
		l.Go(Request{Link: links[0], Mode: carried, Record: links[1].Record, From: screen.FromAddress})
	}
}

func (l *Lobby) readLinks(text string) (links []link.Link) {
	for line := range strings.Lines(text) {
		read, _ := link.Parse("#"+line, l.opener.Games.Rules()...) // the same games have written it
		links = append(links, read)
	}
	return links
}
