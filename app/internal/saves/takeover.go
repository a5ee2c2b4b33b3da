package saves

import (
	"maps"
	"strings"

	"robotworld/engine"
)

// Where a [Shelf] keeps things.
const (
	shelfGames  = ownPrefix + "game:"
	shelfNotes  = ownPrefix + "note:"
	shelfDrafts = shelfNotes + "draft:"
)

// OnShelf reports whether a key of Local is one that [Library.Load] takes over.
func OnShelf(key string) bool {
	return strings.HasPrefix(key, shelfGames) || strings.HasPrefix(key, shelfNotes)
}

// takeOverShelf copies all that an earlier release has left in Local. It never
// changes that, since an open tab or another site may still run that release.
// Each copy is written with a mark of what it was made from, so work that is
// interrupted is done again, and what the player has deleted stays deleted.
func (l *Library) takeOverShelf() {
	for _, key := range l.store.Local.Keys() {
		if !OnShelf(key) {
			continue
		}
		text, markKey := l.store.Local.Get(key), takenSort+":"+key
		mark := readNote(l.store.items[markKey])
		if text == "" || mark["digest"] == digest(text) {
			continue
		}
		changes, became := l.copyFromShelf(key, text, mark["became"])
		mark = engine.Fields{"digest": digest(text), "became": became}
		l.store.write(append(changes, Change{markKey, mark.String()})...)
	}
}

// copyFromShelf is given what the key's last text became, and returns what this one becomes.
func (l *Library) copyFromShelf(key, text, before string) (changes []Change, became string) {
	if name, isGame := strings.CutPrefix(key, shelfGames); isGame {
		return l.copyGame(name, text, before)
	}
	if game, isDraft := strings.CutPrefix(key, shelfDrafts); isDraft {
		return l.copyDraft(game, text, before)
	}
	// Only the fields that have changed on the shelf are news.
	fields, earlier := readNote(text), readNote(before)
	maps.DeleteFunc(fields, func(key, value string) bool {
		old, known := earlier[key]
		return known && old == value
	})
	return []Change{l.mergeNote(strings.TrimPrefix(key, shelfNotes), fields)}, text
}

func (l *Library) copyGame(linkName, text, before string) ([]Change, string) {
	if strings.Contains(linkName, ":") { // set aside, or kept from another tab
		linkName = ""
	}
	save := l.fromText(gameSort, linkName, text)
	changes := []Change{save.addition()}
	if last, ok := l.earlierCopy(before, save); ok && last.Status != engine.Won && (!last.Played() || save.holds(last.Link.Record)) {
		changes = append(changes, last.removal())
	}
	return changes, save.key.String()
}

func (l *Library) copyDraft(gameName, text, before string) ([]Change, string) {
	draft, fields := l.fromText(draftSort, "", text), readNote(text) // as it is, if it is no draft of ours
	for _, game := range l.games {
		if game.Name() == gameName && fields["board"] != "" {
			draft = newDraft(game, fields["board"], digest(fields["origin"]), l.now().UnixMilli())
		}
	}
	changes := []Change{draft.addition()}
	if last, ok := l.earlierCopy(before, draft); ok && draft.Err == nil && last.Link.Get(engine.OriginKey) == draft.Link.Get(engine.OriginKey) {
		changes = append(changes, last.removal())
	}
	return changes, draft.key.String()
}

// earlierCopy returns the save under a key, if it is still there and is not next itself.
func (l *Library) earlierCopy(name string, next Save) (Save, bool) {
	key, ok := readKey(name)
	if !ok || !l.has(key) || key == next.key {
		return Save{}, false
	}
	save := l.read(key)
	return save, save.Err == nil
}
