package saves

import (
	"robotworld/app/link"
	"robotworld/engine"
)

// DraftSave keeps the board that one tab is drawing.
type DraftSave struct {
	library *Library
	game    engine.Game
	topic   string // for [Library.setTabSave]
	origin  string // a digest of the board that it was begun from
	last    Save
	newest  int64 // the time of the last save, which the next must come after
}

// DraftSave returns the place for a draft that is begun from the board origin, on a link's page.
func (l *Library) DraftSave(on link.Link, origin string) *DraftSave {
	topic := draftSort + digest(l.sites[0]+"#"+on.SaveName())
	return &DraftSave{library: l, game: on.Record.Game, topic: topic, origin: digest(origin)}
}

// Unfinished returns the draft that this tab was drawing on the link's page.
func (d *DraftSave) Unfinished() (Save, bool) {
	key, ok := d.library.tabSave(d.topic)
	if !ok {
		return Save{}, false
	}
	draft := d.library.read(key)
	return draft, draft.Err == nil
}

// Related returns the newest draft that was begun from the same board, or that is board itself.
func (d *DraftSave) Related(board string) (Save, bool) {
	for _, key := range d.library.keys(draftSort + ":") {
		if d.library.peek(key, engine.OriginKey) != d.origin && d.library.peek(key, engine.BoardKey) != board {
			continue
		}
		if draft := d.library.read(key); draft.Err == nil && draft.Link.Record.Game.Name() == d.game.Name() {
			return draft, true
		}
	}
	return Save{}, false
}

// Continue says that drawing goes on from a draft, so the next save replaces it.
func (d *DraftSave) Continue(draft Save) {
	d.last = draft
	d.origin = draft.origin()
	d.newest = draft.key.at
	d.library.setTabSave(d.topic, draft.key)
}

// KeepLast lets the last save stay as a draft of its own, whatever is drawn next.
func (d *DraftSave) KeepLast() {
	d.last = Save{}
	d.library.setTabSave(d.topic, saveKey{})
}

// Save stores board text in place of the last save.
func (d *DraftSave) Save(board string) {
	next := newDraft(d.game, board, d.origin, max(d.newest+1, d.library.now().UnixMilli()))
	changes := []Change{next.addition()}
	if d.last.Text != "" {
		changes = append(changes, d.last.removal())
	}
	d.library.store.write(changes...)
	d.Continue(next)
}

func newDraft(game engine.Game, board, origin string, at int64) Save {
	drawn := link.Link{}.Deal(game, engine.Fields{engine.BoardKey.String(): board})
	return newSave(draftSort, "", drawn.Set(engine.OriginKey, origin), at)
}
