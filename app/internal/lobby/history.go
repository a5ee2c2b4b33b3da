package lobby

import (
	"slices"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// gamesToTakeBack is how many presses of New game in a row can be undone.
const gamesToTakeBack = 20

// history remembers the games that a page has had open. The zero value is empty.
type history struct {
	replaced  []Request   // oldest first
	lastLinks []link.Link // one for each game that has been open, the latest last
	ownLinks  []link.Link // likewise, of those that [play.IsOwnGame] accepts
}

// arrive notes that a request has opened a link, in place of a match or of nil.
func (h *history) arrive(l link.Link, r Request, left *play.Match) {
	h.remember(l)
	switch {
	case r.Mode == carried: // it goes on from the first program, and so does the way back
	case left == nil || r.leadsAway(left.Session().Game()):
		h.replaced = nil
	case r.Mode == Back:
		h.replaced = h.replaced[:max(0, len(h.replaced)-1)]
	case r.Mode != Continue:
		h.replaced = h.replaced[max(0, len(h.replaced)-gamesToTakeBack+1):]
		h.replaced = append(h.replaced, Request{Link: left.Link(), Mode: Back, Record: left.Record()})
	}
}

func (h *history) remember(l link.Link) {
	h.lastLinks = append(slices.DeleteFunc(h.lastLinks, isOf(l.Record.Game)), l.WithEditing(false))
	if play.IsOwnGame(l) {
		h.ownLinks = append(slices.DeleteFunc(h.ownLinks, isOf(l.Record.Game)), l.WithEditing(false))
	}
}

func isOf(game engine.Game) func(link.Link) bool {
	return func(l link.Link) bool { return l.Record.Game.Name() == game.Name() }
}

// leadsAway reports whether the player goes somewhere else, as by an address or a
// game's tab, and does not replace the open game. Undo does not lead back from there.
func (r Request) leadsAway(from engine.Game) bool {
	return r.Mode == Follow || r.Mode == Resume || r.Mode == Unfinished && r.Link.Record.Game.Name() != from.Name()
}

// previous returns the request for the game that the open one replaced.
func (h *history) previous() (Request, bool) {
	if len(h.replaced) == 0 {
		return Request{}, false
	}
	return h.replaced[len(h.replaced)-1], true
}

// resumeAmong returns the request for a game on the page of l: its link among those visited, or else its usual one.
func resumeAmong(visited []link.Link, l link.Link, game engine.Game) Request {
	if i := slices.IndexFunc(visited, isOf(game)); i >= 0 {
		return Request{Link: visited[i], Mode: Resume}
	}
	usual := l.Switch(game).Set(engine.VersionKey, "") // so that a game of an older version is resumed too
	return Request{Link: usual, Mode: Resume}
}
