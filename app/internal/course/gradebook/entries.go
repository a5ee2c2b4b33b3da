package gradebook

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"robotworld/app/internal/course/marking"
	"robotworld/engine"
)

// Store is where the teacher's entries are kept: in the notes of the browser's saves.
type Store struct {
	Notes interface {
		Note(name string) engine.Fields
		NoteNames(prefix string) []string
		SetNote(name string, fields engine.Fields)
	}
	Now func() time.Time
}

// The kinds of entry, and the names of an entry's fields. All are stored.
const (
	gradeEntry   = "grade"
	commentEntry = "comment"

	kindField     = "kind"
	textField     = "text"
	timeField     = "at"
	keysField     = "keys"
	hintField     = "hint"
	replacesField = "replaces"
)

// entry is one grade or one comment that the teacher has typed.
type entry struct {
	note string // its name in the store
	kind string
	text string // "" takes an earlier entry back
	at   int64  // in milliseconds
	keys []string
	hint string
	// replaces lists what the entry may take the place of on the platform: grades out of 100, or the tags of comments.
	replaces []string
}

// entries keeps the entries for one assignment.
//
// Each is a note of its own that never changes, and a student's newest counts. Restoring a backup
// only adds notes. So neither an old backup nor another tab can undo what was typed later.
type entries struct {
	Store
	sheet  *marking.Sheet
	prefix string

	names   []string
	byNote  map[string]entry
	newest  map[kindAndKey]entry
	unowned map[kindAndKey]entry // by hint: those that fit no row
}

type kindAndKey struct{ kind, key string }

func newEntries(store Store, sheet *marking.Sheet) *entries {
	e := &entries{Store: store, sheet: sheet, prefix: "marks:" + sheet.ID + ":"}
	e.read()
	return e
}

// read reports whether the store has changed since the last time.
func (e *entries) read() (changed bool) {
	names := e.Notes.NoteNames(e.prefix)
	if slices.Equal(names, e.names) {
		return false
	}
	known := e.byNote
	e.names = names
	e.byNote = map[string]entry{}
	e.newest = map[kindAndKey]entry{}
	for _, name := range names {
		next, isKnown := known[name]
		if !isKnown {
			next = readEntry(name, e.Notes.Note(name))
		}
		e.byNote[name] = next
		for _, key := range next.keys {
			keepNewer(e.newest, kindAndKey{next.kind, key}, next)
		}
	}
	e.unowned = nil
	return true
}

func keepNewer(kept map[kindAndKey]entry, under kindAndKey, next entry) {
	kept[under] = newer(kept[under], next)
}

func newer(a, b entry) entry {
	if cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.note, b.note)) < 0 {
		return b
	}
	return a
}

// of returns a row's entry of a kind. It has no text if there is none.
func (e *entries) of(row int, kind string) entry {
	keys := e.sheet.Rows[row].Keys
	found := entry{kind: kind}
	for _, key := range slices.Concat(keys.Own, keys.Other) {
		found = newer(found, e.newest[kindAndKey{kind, key}])
	}
	return found
}

// doubtful returns an entry that fits no row, but could be meant for this one, which has none.
func (e *entries) doubtful(row int, kind string) entry {
	if e.unowned == nil {
		e.findUnowned()
	}
	if e.of(row, kind).note != "" {
		return entry{}
	}
	return e.unowned[kindAndKey{kind, e.sheet.Rows[row].Keys.Hint}]
}

func (e *entries) findUnowned() {
	owned := map[string]bool{}
	for _, row := range e.sheet.Rows {
		for _, key := range slices.Concat(row.Keys.Own, row.Keys.Other) {
			owned[key] = true
		}
	}
	e.unowned = map[kindAndKey]entry{}
	for _, next := range e.byNote {
		if !slices.ContainsFunc(next.keys, func(key string) bool { return owned[key] }) {
			keepNewer(e.unowned, kindAndKey{next.kind, next.hint}, next)
		}
	}
}

// write makes next a row's entry of its kind.
func (e *entries) write(row int, next entry) {
	last := e.of(row, next.kind)
	keys := e.sheet.Rows[row].Keys
	isNew := func(key string) bool { return !slices.Contains(last.keys, key) }
	next.keys = slices.Concat(keys.Own, slices.DeleteFunc(slices.Clone(keys.Other), isNew))
	next.hint = keys.Hint
	next.at = max(e.Now().UnixMilli(), last.at+1)
	fields := next.fields()
	e.Notes.SetNote(fmt.Sprintf("%s%d:%08x", e.prefix, next.at, crc32.ChecksumIEEE([]byte(fields.String()))), fields)

	// Under a key that this row lacks, the last entry may still be somebody's.
	isLeft := func(key string) bool { return !slices.Contains(next.keys, key) }
	if last.note != "" && !slices.ContainsFunc(last.keys, isLeft) {
		e.Notes.SetNote(last.note, nil)
	}
	e.read()
}

func (e entry) fields() engine.Fields {
	return engine.Fields{
		kindField: e.kind, textField: e.text, timeField: strconv.FormatInt(e.at, 10), hintField: e.hint,
		keysField: strings.Join(e.keys, " "), replacesField: strings.Join(e.replaces, " "),
	}
}

func readEntry(note string, fields engine.Fields) entry {
	at, _ := strconv.ParseInt(fields[timeField], 10, 64) // one with no time is the oldest
	return entry{
		note: note, kind: fields[kindField], text: fields[textField], at: at, hint: fields[hintField],
		keys: strings.Fields(fields[keysField]), replaces: strings.Fields(fields[replacesField]),
	}
}
