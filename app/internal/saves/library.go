// Package saves keeps games, drafts and notes in the browser. Nothing that
// has been played or drawn is dropped unless the player asks.
//
// A save never changes. Saving writes a new one, and removes the last one only
// if the new one continues it. So two tabs, or a crash between two writes, can
// at worst leave a save too many.
package saves

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"robotworld/app/notes"
	"robotworld/engine"
	"robotworld/engine/stable"
)

// Library holds all that is saved in this browser for one host.
type Library struct {
	Notes *notes.Book

	store *store
	games []engine.Game
	sites []string // this site's name, and then those that it may have had in the first release
	now   func() time.Time
}

// Options are what a library needs to know.
type Options struct {
	Stores Stores
	Games  []engine.Game
	Path   string // of the site on its host
	Now    func() time.Time
	// OnSaving is told why changes could not be kept, and gets nil when all are kept.
	OnSaving func(error)
}

// NewLibrary returns a library that is empty until [Library.Load] is done.
func NewLibrary(o Options) *Library {
	s := &store{
		Stores: o.Stores, onSaving: o.OnSaving,
		items: map[string]string{}, noteKeys: map[string][]string{},
		unsent: map[string]bool{}, atRisk: map[string]bool{},
	}
	book := notes.NewBook(noteStore{s}, o.Now)
	return &Library{Notes: book, store: s, games: o.Games, sites: siteNames(o.Path), now: o.Now}
}

// Load reads the browser's stores. Call it again to learn what this tab has missed.
func (l *Library) Load(done func()) {
	l.store.load(func() {
		l.takeOver()
		done()
	})
}

// AllKept reports whether a reload at this moment would find all that this tab has saved.
func (l *Library) AllKept() bool { return len(l.store.atRisk) == 0 }

// Hear takes in the changes that another tab has made.
func (l *Library) Hear(changes []Change) { l.store.hear(changes) }

// keys returns the keys of the saves that have part in their key, newest first.
func (l *Library) keys(part string) []saveKey {
	var found []saveKey
	for name := range l.store.items {
		if !strings.Contains(name, part) {
			continue
		}
		if key, ok := readKey(name); ok {
			found = append(found, key)
		}
	}
	stable.Sort(found, newestFirst)
	return found
}

func (l *Library) has(key saveKey) bool { return l.store.items[key.String()] != "" }

// hasField looks in a save's text, which is much faster than reading the save. The field must not be first or last.
func (l *Library) hasField(key saveKey, field engine.Key, value string) bool {
	return strings.Contains(l.store.items[key.String()], "&"+field.String()+"="+value+"&")
}

func (l *Library) readAll(keys []saveKey) []Save {
	all := make([]Save, len(keys))
	for i, key := range keys {
		all[i] = l.read(key)
	}
	return all
}

// List returns the games with moves in them, the drafts and the saves that
// cannot be read, newest first. It leaves out those that another one contains.
func (l *Library) List(pace engine.Pace) ([]Save, error) {
	keys := l.keys("")
	byStart := map[string][]Save{}
	for i, key := range keys {
		if err := pace(i, len(keys)); err != nil {
			return nil, err
		}
		if save := l.read(key); l.has(key) && save.worthKeeping() {
			byStart[key.start] = addUncovered(byStart[key.start], save)
		}
	}
	var list []Save
	for _, group := range byStart {
		list = append(list, group...)
	}
	stable.Sort(list, func(a, b Save) int { return newestFirst(a.key, b.key) })
	return list, nil
}

func addUncovered(group []Save, save Save) []Save {
	if slices.ContainsFunc(group, func(other Save) bool { return other.covers(save) }) {
		return group
	}
	return append(slices.DeleteFunc(group, save.covers), save)
}

// Delete removes a save, with the copies of it that [Library.List] leaves out.
// It returns the function that brings them back.
func (l *Library) Delete(save Save) (undo func()) {
	var removals, returns []Change
	for _, other := range l.readAll(l.keys(save.key.start)) {
		if other.key == save.key || save.covers(other) && other.worthKeeping() {
			removals = append(removals, other.removal())
			returns = append(returns, other.addition())
		}
	}
	l.store.write(removals...)
	return func() { l.store.write(returns...) }
}

// Best returns the best win from the same start as a record: the one with the
// fewest turns, and then with the least help. A win in an assignment is its student's alone.
func (l *Library) Best(r engine.Record) (Save, bool) {
	var wins []Save
	for _, key := range l.keys(startDigest(r)) {
		if !l.hasField(key, engine.StatusKey, string(engine.Won)) { // a board may have many lost tries
			continue
		}
		if save := l.read(key); save.Status == engine.Won && save.Owner() == (Owner{}) {
			wins = append(wins, save)
		}
	}
	if len(wins) == 0 {
		return Save{}, false
	}
	return slices.MinFunc(wins, func(a, b Save) int {
		return cmp.Or(cmp.Compare(a.Link.Record.Turns, b.Link.Record.Turns), cmp.Compare(a.helps(), b.helps()))
	}), true
}

// Holds reports whether some save has all the moves of a record.
func (l *Library) Holds(r engine.Record) bool {
	return slices.ContainsFunc(l.keys(startDigest(r)), func(key saveKey) bool { return l.read(key).holds(r) })
}
