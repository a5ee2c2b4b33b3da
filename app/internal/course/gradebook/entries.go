package gradebook

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"robotworld/app/internal/course/marking"
	"robotworld/app/notes"
	"robotworld/engine"
)

// Store is where the teacher's entries are kept: in the notes of the browser's saves.
type Store struct {
	Notes *notes.Book
	Now   func() time.Time
}

// The kinds of entry, and the names of an entry's fields. All are stored.
const (
	gradeEntry   = "grade"
	commentEntry = "comment"
	designEntry  = "design"

	kindField     = "kind"
	textField     = "text"
	timeField     = "at"
	keysField     = "keys"
	hintField     = "hint"
	replacesField = "replaces"
	stampField    = "stamp"
	nameField     = "for"
	placeField    = "place"
	labelField    = "label"
	wordsField    = "words"
	bareField     = "bare"
	gameField     = "game"
	earnedField   = "earned"
	codeField     = "code"
)

// entry is one grade, one comment or the points for one design that the teacher has typed.
type entry struct {
	note string // its ID in the store
	kind string
	text string // "" takes an earlier entry back
	at   int64  // in milliseconds
	keys []string
	hint string
	name string // of the row that it was typed in
	whom marking.Whom
	// earned is what the tasks earned when a grade was typed, out of 100; "" for no work.
	earned string
	code   string // the digest of the code that design points were given for
	// stamp goes into the feedback with the entry. So a later worksheet shows that the entry has reached the platform.
	stamp string
	// replaces lists what the entry may take the place of on the platform: the tags of comments, or grades out
	// of 100. A tag after a grade says that the feedback must have that block too.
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

	rowWith map[string]int  // by key
	labels  map[string]bool // of all rows

	names   []string
	byNote  map[string]entry
	newest  map[kindAndRow]entry
	unowned []entry               // those that fit no row, the newest first
	byHint  map[kindAndHint]entry // the newest of those
}

type kindAndRow struct {
	kind string
	row  int
}

type kindAndHint struct{ kind, hint string }

func newEntries(store Store, sheet *marking.Sheet) *entries {
	e := &entries{Store: store, sheet: sheet, prefix: sheet.ID + ":"}
	e.rowWith = map[string]int{}
	e.labels = map[string]bool{}
	for row, marked := range sheet.Rows {
		e.labels[marked.Keys.Whom.Label] = true
		for _, key := range slices.Concat(marked.Keys.Own, marked.Keys.Other) {
			e.rowWith[key] = row
		}
	}
	e.read()
	return e
}

// read reports whether the store has changed since the last time.
func (e *entries) read() (changed bool) {
	names := e.Notes.IDs(notes.Overrules, e.prefix)
	if slices.Equal(names, e.names) {
		return false
	}
	known := e.byNote
	e.names = names
	e.byNote = map[string]entry{}
	for _, name := range names {
		next, isKnown := known[name]
		if !isKnown {
			next = readEntry(name, e.Notes.Get(notes.Overrules, name))
		}
		e.byNote[name] = next
	}
	e.giveToRows()
	return true
}

func newestFirst(a, b entry) int { return cmp.Or(cmp.Compare(b.at, a.at), cmp.Compare(b.note, a.note)) }

func (e *entries) giveToRows() {
	e.newest = map[kindAndRow]entry{}
	e.unowned = nil
	e.byHint = map[kindAndHint]entry{}
	seen := map[[5]string]bool{}
	for _, next := range slices.SortedFunc(maps.Values(e.byNote), newestFirst) {
		row, isOwned := e.owner(next)
		student := [...]string{next.kind, next.hint, next.whom.Place, next.whom.Label, next.whom.Game}
		switch hint := (kindAndHint{next.kind, next.hint}); {
		case isOwned && e.of(row, next.kind).note == "":
			e.newest[kindAndRow{next.kind, row}] = next
		case !isOwned && !seen[student] && next.text != "":
			e.unowned = append(e.unowned, next)
			if e.byHint[hint].note == "" {
				e.byHint[hint] = next
			}
		}
		seen[student] = true
	}
}

// owner returns the one row that an entry is sure to be meant for.
func (e *entries) owner(of entry) (row int, isOwned bool) {
	for _, key := range of.keys {
		row, hasKey := e.rowWith[key]
		if !hasKey {
			continue
		}
		whom := e.sheet.Rows[row].Keys.Whom
		samePlace := whom.Place != "" && whom.Place == of.whom.Place
		namesAnother := !samePlace && whom.Label != of.whom.Label && e.labels[of.whom.Label]
		if whom.Is(of.whom) && !namesAnother {
			return row, true
		}
	}
	return 0, false
}

// of returns a row's entry of a kind. It has no text if there is none.
func (e *entries) of(row int, kind string) entry {
	found := e.newest[kindAndRow{kind, row}]
	found.kind = kind
	return found
}

// doubtful returns an entry that fits no row, but could be meant for this one, which has none.
func (e *entries) doubtful(row int, kind string) entry {
	if e.of(row, kind).note != "" {
		return entry{}
	}
	return e.byHint[kindAndHint{kind, e.sheet.Rows[row].Keys.Hint}]
}

// write makes next a row's entry of its kind.
func (e *entries) write(row int, next entry) {
	last := e.of(row, next.kind)
	keys := e.sheet.Rows[row].Keys
	isNew := func(key string) bool { return !slices.Contains(last.keys, key) }
	next.keys = slices.Concat(keys.Own, slices.DeleteFunc(slices.Clone(keys.Other), isNew))
	next.hint = keys.Hint
	next.at = max(e.Now().UnixMilli(), last.at+1)
	next.name = e.sheet.Rows[row].Name
	next.whom = keys.Whom
	next.stamp = cmp.Or(next.stamp, fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(next.fields().String()))))
	fields := next.fields()
	id := fmt.Sprintf("%s%d:%08x", e.prefix, next.at, crc32.ChecksumIEEE([]byte(fields.String())))
	e.Notes.Set(notes.Overrules, id, fields)

	// Under a key that this row lacks, the last entry may still be somebody's.
	isLeft := func(key string) bool { return !slices.Contains(next.keys, key) }
	if last.note != "" && !slices.ContainsFunc(last.keys, isLeft) {
		e.Notes.Delete(notes.Overrules, last.note)
	}
	e.read()
}

func (e entry) fields() engine.Fields {
	fields := engine.Fields{
		kindField: e.kind, textField: e.text, timeField: strconv.FormatInt(e.at, 10), hintField: e.hint,
		keysField: strings.Join(e.keys, " "), replacesField: strings.Join(e.replaces, " "),
		earnedField: e.earned, stampField: e.stamp, nameField: e.name,
		placeField: e.whom.Place, labelField: e.whom.Label,
		wordsField: strings.Join(e.whom.Words, " "), bareField: strconv.FormatBool(e.whom.Bare), gameField: e.whom.Game,
	}
	if e.code != "" {
		fields[codeField] = e.code
	}
	return fields
}

func readEntry(note string, fields engine.Fields) entry {
	at, _ := strconv.ParseInt(fields[timeField], 10, 64) // one with no time is the oldest
	return entry{
		note: note, kind: fields[kindField], text: fields[textField], at: at, hint: fields[hintField],
		keys: strings.Fields(fields[keysField]), replaces: strings.Fields(fields[replacesField]),
		stamp: fields[stampField], name: fields[nameField], earned: fields[earnedField], code: fields[codeField],
		whom: marking.Whom{
			Place: fields[placeField], Label: fields[labelField], Words: strings.Fields(fields[wordsField]),
			Bare: fields[bareField] == strconv.FormatBool(true), Game: fields[gameField],
		},
	}
}
