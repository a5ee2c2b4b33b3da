package lobby

import (
	"cmp"

	"robotworld/app/link"
	"robotworld/engine"
)

// gamesToTakeBack is how many presses of New game in a row can be undone.
const gamesToTakeBack = 20

// History remembers the games that a page has left. The zero value is empty.
type History struct {
	replaced []Request            // oldest first
	lastLink map[string]link.Link // by game
	lastGame engine.Game
}

// Leave notes that the game of a link has made way for a request's.
func (h *History) Leave(l link.Link, record engine.Record, next Request) {
	l = l.WithEditing(false)
	if h.lastLink == nil {
		h.lastLink = map[string]link.Link{}
	}
	h.lastLink[record.Game.Name()], h.lastGame = l, record.Game
	switch {
	case next.leadsAway(record.Game):
		h.replaced = nil
	case next.Mode == Back:
		h.replaced = h.replaced[:max(0, len(h.replaced)-1)]
	case next.Mode != Continue:
		h.replaced = append(h.replaced[max(0, len(h.replaced)-gamesToTakeBack+1):], Request{Link: l, Mode: Back, Record: record})
	}
}

// leadsAway reports whether the player goes somewhere else, as by an address or a
// game's tab, and does not replace the open game. Undo does not lead back from there.
func (r Request) leadsAway(from engine.Game) bool {
	return r.Mode == Follow || r.Mode == Resume || r.Mode == Unfinished && r.Link.Record.Game.Name() != from.Name()
}

// Previous returns the request for the game that the open one replaced.
func (h *History) Previous() (Request, bool) {
	if len(h.replaced) == 0 {
		return Request{}, false
	}
	return h.replaced[len(h.replaced)-1], true
}

// Switch returns the request for a game's tab, on the page of l: the link that
// the game was last played from, or else its usual one.
func (h *History) Switch(l link.Link, game engine.Game) Request {
	last, visited := h.lastLink[game.Name()]
	if !visited {
		last = l.Switch(game).Set(engine.VersionKey, "") // so that a game of an older version is resumed too
	}
	return Request{Link: last, Mode: Resume}
}

// Last returns the request for the game that was last left, or else for a usual one.
func (h *History) Last(usual engine.Game) Request {
	return h.Switch(link.Link{}, cmp.Or(h.lastGame, usual))
}
