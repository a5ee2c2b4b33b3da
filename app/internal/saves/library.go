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
	"strconv"
	"strings"
	"time"

	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/engine"
	"robotworld/engine/stable"
	"robotworld/engine/urltext"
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
func (l *Library) Hear(changes []Change) { l.store.hearOfTab(changes) }

// keys returns the keys of the saves that have part in their key, newest first.
func (l *Library) keys(part string) []saveKey {
	found := l.unsortedKeys(part)
	stable.Sort(found, newestFirst)
	return found
}

func (l *Library) unsortedKeys(part string) (found []saveKey) {
	for name := range l.store.items {
		if !strings.Contains(name, part) {
			continue
		}
		if key, ok := readKey(name); ok {
			found = append(found, key)
		}
	}
	return found
}

func (l *Library) has(key saveKey) bool { return l.store.items[key.String()] != "" }

// peek returns one field of a save. It is much faster than reading the save, but does not notice damage.
func (l *Library) peek(key saveKey, field engine.Key) string {
	_, rest, _ := strings.Cut(l.store.items[key.String()], "&"+field.String()+"=")
	escaped, _, _ := strings.Cut(rest, "&")
	value, _ := urltext.Unescape(escaped) // a garbled one counts as empty
	return value
}

// peekMoves returns all the moves of a save, with those that can be redone.
func (l *Library) peekMoves(key saveKey) string {
	return l.peek(key, engine.MovesKey) + l.peek(key, engine.RedoKey)
}

func (l *Library) readAll(keys []saveKey) []Save {
	all := make([]Save, len(keys))
	for i, key := range keys {
		all[i] = l.read(key)
	}
	return all
}

// Delete removes a save, with the copies of it that [Library.List] leaves out.
// It returns the function that brings them back.
func (l *Library) Delete(save Save) (undo func()) {
	var removals, returns []Change
	moves := l.peekMoves(save.key)
	for _, key := range l.unsortedKeys(save.key.start) {
		if !strings.HasPrefix(moves, l.peekMoves(key)) {
			continue
		}
		if other := l.read(key); other.key == save.key || save.covers(other) && other.worthKeeping() {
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
	var best Save
	found := false
	for _, key := range l.unsortedKeys(startDigest(r)) {
		// A board may have very many tries, so only a better win is read.
		if l.peek(key, engine.StatusKey) != string(engine.Won) || found && !l.beats(key, best) {
			continue
		}
		if save := l.read(key); save.Status == engine.Won && save.Owner() == (Owner{}) {
			best = save
			found = true
		}
	}
	return best, found
}

// beats reports whether the win under a key is better than another, or as good and newer.
func (l *Library) beats(key saveKey, other Save) bool {
	count := func(field engine.Key) int {
		n, _ := strconv.Atoi(l.peek(key, field)) // 0 for none
		return n
	}
	helps := count(engine.HintsKey) + count(engine.UndosKey) + count(engine.RestartsKey)
	byTurns := cmp.Compare(count(engine.TurnsKey), other.Link.Record.Turns)
	return cmp.Or(byTurns, cmp.Compare(helps, other.helps()), newestFirst(key, other.key)) < 0
}

// Newest returns the latest game with moves from a start that accepts takes, whatever link it was played from.
// A try at an assignment is its student's alone.
func (l *Library) Newest(start engine.Record, accepts func(link.Link) bool) (Save, bool) {
	for _, key := range l.keys(startDigest(start)) {
		if save := l.read(key); save.Played() && save.Owner() == (Owner{}) && accepts(save.Link) {
			return save, true
		}
	}
	return Save{}, false
}

// Holds reports whether some save has all the moves of a record.
func (l *Library) Holds(r engine.Record) bool {
	return slices.ContainsFunc(l.unsortedKeys(startDigest(r)), func(key saveKey) bool {
		return strings.HasPrefix(l.peekMoves(key), r.Moves+r.Redo) && l.read(key).holds(r)
	})
}
