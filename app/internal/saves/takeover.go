package saves

import (
	"maps"
	"strings"

	"robotworld/app/notes"
	"robotworld/engine"
)

// The first release kept everything in localStorage, under these keys.
const (
	oldGamePrefix  = ownPrefix + "game:"
	oldNotePrefix  = ownPrefix + "note:"
	oldDraftPrefix = oldNotePrefix + "draft:"
)

// The fields of the receipt that is kept for each old key.
const (
	digestField = "digest" // of the text that was copied
	copyField   = "became" // the key of the copy; for a note, the text that was copied
)

// IsFirstReleaseKey reports whether a key of localStorage is one that [Library.Load] takes over.
func IsFirstReleaseKey(key string) bool {
	return strings.HasPrefix(key, oldGamePrefix) || strings.HasPrefix(key, oldNotePrefix)
}

// takeOver copies all that the first release has left in localStorage. It never
// changes that, since an open tab or another site may still run that release.
// Each copy is followed by a receipt. So work that is interrupted is
// done again, and what the player has deleted stays deleted.
func (l *Library) takeOver() {
	for _, key := range l.store.Local.Keys() {
		if !IsFirstReleaseKey(key) {
			continue
		}
		text := l.store.Local.Get(key)
		receiptKey := receiptPrefix + key
		receipt := readFields(l.store.items[receiptKey])
		if text == "" || receipt[digestField] == digest(text) {
			continue
		}
		changes, copied := l.copyOldItem(key, text, receipt[copyField])
		receipt = engine.Fields{digestField: digest(text), copyField: copied}
		l.store.write(append(changes, Change{receiptKey, receipt.String()})...)
	}
}

// copyOldItem is given the [copyField] of the key's last receipt, and returns that of the next.
func (l *Library) copyOldItem(key, text, lastCopy string) (changes []Change, nextCopy string) {
	if linkName, isGame := strings.CutPrefix(key, oldGamePrefix); isGame {
		return l.copyGame(linkName, text, lastCopy)
	}
	if gameName, isDraft := strings.CutPrefix(key, oldDraftPrefix); isDraft {
		return l.copyDraft(gameName, text, lastCopy)
	}
	// A field that is as it was last time must not undo what the player has chosen since.
	fields := readFields(text)
	earlier := readFields(lastCopy)
	maps.DeleteFunc(fields, func(field, value string) bool {
		old, known := earlier[field]
		return known && old == value
	})
	kind, id := notes.KindOf(strings.TrimPrefix(key, oldNotePrefix))
	note := l.Notes.Get(kind, id)
	maps.Copy(note, fields)
	l.Notes.Set(kind, id, note)
	return nil, text
}

func (l *Library) copyGame(linkName, text, lastCopy string) ([]Change, string) {
	if strings.Contains(linkName, ":") { // set aside, or kept from another tab
		linkName = ""
	}
	save := l.fromText(gameSort, linkName, text)
	changes := []Change{save.addition()}
	if last, found := l.earlierCopy(lastCopy, save); found && last.Status != engine.Won {
		if !last.Played() || save.holds(last.Link.Record) {
			changes = append(changes, last.removal())
		}
	}
	return changes, save.key.String()
}

func (l *Library) copyDraft(gameName, text, lastCopy string) ([]Change, string) {
	draft := l.readOldDraft(gameName, text)
	changes := []Change{draft.addition()}
	last, found := l.earlierCopy(lastCopy, draft)
	if found && draft.Err == nil && last.origin() == draft.origin() {
		changes = append(changes, last.removal())
	}
	return changes, draft.key.String()
}

// readOldDraft keeps the text as it is, unless it is a board for one of this page's games.
func (l *Library) readOldDraft(gameName, text string) Save {
	fields := readFields(text)
	board := fields.Get(engine.BoardKey)
	for _, game := range l.games {
		if game.Name() == gameName && board != "" {
			return newDraft(game, board, digest(fields.Get(engine.OriginKey)), l.now().UnixMilli())
		}
	}
	return l.fromText(draftSort, "", text)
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
