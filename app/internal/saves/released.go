package saves

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"robotworld/app/link"
	"robotworld/engine"
)

// The bound on the games of a [Shelf]. A browser gives a host about five million
// characters, and other pages on the host need their share.
const (
	MaxGames = 100
	MaxBytes = 1 << 20
)

// Shelf is the earlier way to keep games and notes: in one [Storage], within a
// bound. A [Library] takes over all that it has written.
type Shelf struct {
	Storage Storage
	Games   []engine.Game
	Now     func() time.Time
}

// Entry is one saved game.
type Entry struct {
	Link    link.Link // the whole record, unless Err is set
	Err     error     // why it cannot be read
	Text    string    // as it is stored
	Status  engine.Status
	SavedAt time.Time

	key string
}

// Finished reports whether the game has been played to its end.
func (e Entry) Finished() bool { return e.Err == nil && e.Status != engine.Playing }

// Played reports whether there is anything in the entry that could be lost.
func (e Entry) Played() bool { return e.Err != nil || e.Link.Record.Moves+e.Link.Record.Redo != "" }

func (s *Shelf) read(key, text string) Entry {
	l, err := link.Unseal(text, s.Games...)
	millis, _ := strconv.ParseInt(l.Get(engine.TimeKey), 10, 64) // without a time it counts as the oldest
	return Entry{Link: l, Err: err, Text: text, Status: engine.Status(l.Get(engine.StatusKey)), SavedAt: time.UnixMilli(millis), key: key}
}

// entries returns all saves, newest first.
func (s *Shelf) entries() []Entry {
	var all []Entry
	for _, key := range s.Storage.Keys() {
		if strings.HasPrefix(key, shelfGames) {
			all = append(all, s.read(key, s.Storage.Get(key)))
		}
	}
	slices.SortFunc(all, func(a, b Entry) int { return cmp.Or(b.SavedAt.Compare(a.SavedAt), cmp.Compare(a.key, b.key)) })
	return all
}

// List returns the games that have been played, newest first, without those
// that a newer one merely continues.
func (s *Shelf) List() []Entry {
	var list []Entry
	for _, entry := range s.entries() {
		continues := func(newer Entry) bool { return newer.Err == nil && newer.Link.Record.Holds(entry.Link.Record) }
		if entry.Err != nil || entry.Played() && !slices.ContainsFunc(list, continues) {
			list = append(list, entry)
		}
	}
	return list
}

// expendable returns the saves other than keep, in the order to give them up:
// finished games, unplayed ones, the rest, and those set aside, each oldest first.
func (s *Shelf) expendable(keep string) []Entry {
	worth := func(e Entry) int {
		switch {
		case e.Finished():
			return 0
		case !e.Played():
			return 1
		case e.Err == nil:
			return 2
		default:
			return 3 // its age is unknown, and the page has said that it is kept
		}
	}
	others := slices.DeleteFunc(s.entries(), func(e Entry) bool { return e.key == keep })
	slices.Reverse(others)
	slices.SortStableFunc(others, func(a, b Entry) int { return worth(a) - worth(b) })
	return others
}

// trim gives up other saves until they are within the bound, along with keep
// and the room that it may grow into.
func (s *Shelf) trim(keep string, room int) {
	// No save is written larger, and one that has been bloated must not push out all the others.
	size := func(e Entry) int { return min(len(e.Text), engine.MaxLinkBytes) }
	others := s.expendable(keep)
	for _, entry := range others {
		room += size(entry)
	}
	for len(others) > 0 && (len(others) >= MaxGames || room > MaxBytes) {
		s.Storage.Remove(others[0].key)
		room, others = room-size(others[0]), others[1:]
	}
}

// put stores text. Where storage is full it gives up finished games, and no
// others, and only if that makes enough room.
func (s *Shelf) put(key, text string) error {
	err := s.Storage.Set(key, text)
	if err == nil {
		return nil
	}
	var removed []Entry
	for _, entry := range s.expendable(key) {
		// Storage that refuses what it holds already is not full but blocked.
		if !entry.Finished() || s.Storage.Set(entry.key, entry.Text) != nil {
			break
		}
		s.Storage.Remove(entry.key)
		if s.Storage.Set(key, text) == nil {
			return nil
		}
		removed = append(removed, entry)
	}
	for _, entry := range removed {
		_ = s.Storage.Set(entry.key, entry.Text) // it fitted a moment ago, and there is an error to tell already
	}
	return err
}

// Note returns the fields kept under a name; none if they are missing or garbled.
func (s *Shelf) Note(name string) engine.Fields {
	fields, err := engine.ParseFields(s.Storage.Get(shelfNotes + name))
	if err != nil {
		return engine.Fields{}
	}
	return fields
}

// SetNote keeps fields under a name.
func (s *Shelf) SetNote(name string, fields engine.Fields) error {
	if len(fields) == 0 {
		s.Storage.Remove(shelfNotes + name)
		return nil
	}
	return s.put(shelfNotes+name, fields.String())
}

// trimEvery is how far a save may grow before the bound is checked again.
// Checking reads every save, which is too slow for every turn.
const trimEvery = 4 << 10

// Slot is the autosave of one link, as one game in one tab uses it.
type Slot struct {
	shelf  *Shelf
	key    string
	writer string // tells this slot's saves from another tab's
	seen   string // what this slot last took over or wrote
	known  string // what this slot last found there, whoever wrote it
	room   int    // the size that the shelf was last trimmed for
}

// Slot returns the autosave with a name. Until [Slot.Adopt] is called, what is
// stored there counts as somebody else's play.
func (s *Shelf) Slot(name string) *Slot {
	return &Slot{shelf: s, key: shelfGames + digest(name), writer: strconv.FormatUint(rand.Uint64(), 36)}
}

// News returns what is stored, if this slot has not come across it yet: at
// first an earlier visit's save, and later another tab's.
func (s *Slot) News() (Entry, bool) {
	text := s.shelf.Storage.Get(s.key)
	if text == s.known || text == "" {
		return Entry{}, false
	}
	s.known = text
	return s.shelf.read(s.key, text), true
}

// Adopt makes entry this slot's own game, which Save may write over.
func (s *Slot) Adopt(entry Entry) { s.seen = entry.Text }

// Save stores the whole record of l. Play that it would write over, from
// another tab or an earlier game, first gets a place of its own on the shelf.
func (s *Slot) Save(l link.Link, status engine.Status) error {
	at := strconv.FormatInt(s.shelf.Now().UnixMilli(), 10)
	fields := l.Set(engine.StatusKey, string(status)).Set(engine.TimeKey, at).Fields()
	fields["by"] = s.writer
	text := engine.Seal(fields)
	if len(text) > engine.MaxLinkBytes {
		return engine.ErrLinkTooLong
	}
	if stored := s.shelf.Storage.Get(s.key); stored != s.seen && stored != "" {
		if err := s.spare(s.shelf.read(s.key, stored), l.Record); err != nil {
			return err
		}
	}
	if len(text) > s.room {
		s.room = len(text) + trimEvery
		s.shelf.trim(s.key, s.room)
	}
	if err := s.shelf.put(s.key, text); err != nil {
		return err
	}
	s.seen, s.known = text, text
	return nil
}

func (s *Slot) spare(stored Entry, next engine.Record) error {
	if stored.Err != nil {
		return s.SetAside(stored, stored.Err)
	}
	if !stored.Played() || next.Holds(stored.Link.Record) {
		return nil
	}
	s.room = 0
	// One place for each writer, so that two tabs taking turns do not fill the shelf.
	return s.shelf.put(s.key+":"+stored.Link.Fields()["by"], stored.Text)
}

// SetAside moves a save that cannot be opened to a place of its own, and
// remembers the cause for [Slot.Warning].
func (s *Slot) SetAside(entry Entry, cause error) error {
	if err := s.shelf.put(s.key+":"+digest(entry.Text), entry.Text); err != nil {
		return err
	}
	if s.shelf.Storage.Get(s.key) == entry.Text { // another tab may have saved since it was read
		s.shelf.Storage.Remove(s.key)
	}
	return s.shelf.SetNote(s.warningName(), engine.Fields{"cause": cause.Error()})
}

// Warning says why a save of this link was set aside, until it is dismissed.
func (s *Slot) Warning() string { return s.shelf.Note(s.warningName())["cause"] }

// DismissWarning ends the warning. The save stays on the shelf.
func (s *Slot) DismissWarning() { s.shelf.Storage.Remove(shelfNotes + s.warningName()) }

func (s *Slot) warningName() string { return "aside:" + s.key[len(shelfGames):] }

// Shelf returns the library's games and notes in their earlier form. Its bound
// drops no game of the library.
func (l *Library) Shelf() *Shelf {
	return &Shelf{Storage: shelfView{l.store}, Games: l.games, Now: l.now}
}

// shelfView shows a store under the keys that a shelf uses.
type shelfView struct{ store *store }

func (v shelfView) Get(key string) string { return v.store.items[strings.TrimPrefix(key, ownPrefix)] }

func (v shelfView) Set(key, text string) error {
	v.store.write(Change{strings.TrimPrefix(key, ownPrefix), text})
	return nil
}

func (v shelfView) Remove(key string) {
	key = strings.TrimPrefix(key, ownPrefix)
	if _, isLibrarys := readKey(key); !isLibrarys {
		v.store.write(Change{Key: key})
	}
}

func (v shelfView) Keys() (keys []string) {
	for key := range v.store.items {
		keys = append(keys, ownPrefix+key)
	}
	return keys
}
