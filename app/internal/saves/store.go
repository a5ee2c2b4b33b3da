package saves

import (
	"errors"
	"maps"
	"strings"
)

// Other pages share the browser's storage, so every key there begins with ownPrefix.
const (
	ownPrefix     = "robotworld:"
	journalPrefix = ownPrefix + "pending:"
)

// Why nothing can be saved.
var (
	ErrBlocked = errors.New("this browser or frame allows no storage")
	ErrFull    = errors.New("this browser’s storage is full")
	ErrClosed  = errors.New("this browser has closed its storage, and may have emptied it")
)

// Storage is a store of texts that answers at once, and that other pages use too.
type Storage interface {
	Get(key string) string // "" for nothing
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

// Change gives a key a new text. An empty text removes the key.
type Change struct{ Key, Text string }

// Database is a store of texts that lasts, but answers later and in order.
// After it has answered [ErrClosed], the next request opens it again.
type Database interface {
	ReadAll(done func(items map[string]string, err error))
	// Write makes all of the changes, or none.
	Write(changes []Change, done func(err error))
}

// Stores are the places where a browser keeps things.
type Stores struct {
	Database Database // IndexedDB, which outlasts a host page that empties Local
	Local    Storage  // localStorage, which has a move before the tab can close
	Tab      Storage  // sessionStorage, which is this tab's alone
	// Tell passes changes on to the other tabs, for [Library.Hear].
	Tell func([]Change)
}

// store keeps a copy of the database in memory, so that reading never waits.
// A change goes to a journal in Local at once, and leaves it when the database
// has it. Either place alone is enough to save.
type store struct {
	Stores
	items      map[string]string
	noteKeys   map[string][]string // of the copies of each note, by its name
	unsent     map[string]bool     // keys whose last change the database has refused, or may have lost
	atRisk     map[string]bool     // keys whose text is not in the journal, and not yet in the database
	refusal    error               // why the database lacks the unsent keys; nil once it has them all
	tries      int                 // at writing everything again, since the last success
	resending  bool                // the unsent keys are on their way
	witness    string              // a key that was in the journal when that had all unsent keys
	reads      int                 // how many are under way
	duringRead []Change            // made or heard while the database is being read
	onSaving   func(error)         // told whether changes were kept anywhere
}

// load reads everything anew, and finishes what a closed tab left in the journal.
func (s *store) load(done func()) {
	// An item leaves the journal only after it is in the database, so this order misses none.
	journal := s.readJournal()
	s.reads++
	s.Database.ReadAll(func(items map[string]string, err error) {
		if err != nil {
			items = maps.Clone(s.items)
		}
		for key := range s.unsent {
			s.duringRead = append(s.duringRead, Change{key, s.items[key]})
		}
		s.items = items
		clear(s.noteKeys)
		for key, text := range items {
			s.index(Change{key, text})
		}
		s.apply(journal)
		s.apply(s.duringRead)
		s.reads--
		if s.reads == 0 {
			s.duringRead = nil
		}
		s.afterRead(journal, err)
		done()
	})
}

func (s *store) afterRead(journal []Change, err error) {
	for _, change := range journal {
		s.unsent[change.Key] = true
	}
	if err == nil {
		if len(s.unsent) == 0 {
			s.refusal = nil
		}
		s.resend()
		return
	}
	s.noteRefusal(nil, err)
	if !s.localWorks() {
		s.onSaving(s.cause())
	}
}

func (s *store) readJournal() (changes []Change) {
	for _, name := range s.Local.Keys() {
		key, inJournal := strings.CutPrefix(name, journalPrefix)
		if !inJournal {
			continue
		}
		if text := s.Local.Get(name); text != "" { // another tab may have just finished with it
			changes = append(changes, Change{key, text})
		}
	}
	return changes
}

func (s *store) localWorks() bool {
	const probe = ownPrefix + "probe"
	defer s.Local.Remove(probe)
	return s.Local.Set(probe, "1") == nil
}

// apply changes the copy in memory.
func (s *store) apply(changes []Change) {
	for _, change := range changes {
		s.index(change)
		if change.Text == "" {
			delete(s.items, change.Key)
		} else {
			s.items[change.Key] = change.Text
		}
	}
}

// hear takes in changes that are stored by this tab or another.
func (s *store) hear(changes []Change) {
	s.apply(changes)
	if s.reads > 0 {
		s.duringRead = append(s.duringRead, changes...)
	}
}

// write stores changes. List what is added before what it replaces.
func (s *store) write(changes ...Change) {
	if len(changes) == 0 {
		return
	}
	s.hear(changes)
	inJournal := s.writeJournal(changes)
	for _, change := range changes {
		if inJournal || change.Text == "" {
			delete(s.atRisk, change.Key)
		} else {
			s.atRisk[change.Key] = true
		}
	}
	s.send(changes, func() {})
	s.Tell(changes)
}

// writeJournal stops at the first refusal, so it never removes what has not been replaced.
func (s *store) writeJournal(changes []Change) (whole bool) {
	for _, change := range changes {
		if change.Text == "" {
			s.Local.Remove(journalPrefix + change.Key)
		} else if s.Local.Set(journalPrefix+change.Key, change.Text) != nil {
			return false
		}
	}
	return true
}

// send calls answered as soon as the database has answered.
func (s *store) send(changes []Change, answered func()) {
	s.Database.Write(changes, func(err error) {
		answered()
		if err != nil {
			s.noteRefusal(changes, err)
			return
		}
		for _, change := range changes {
			if s.items[change.Key] == change.Text { // or else a later change is on its way
				s.Local.Remove(journalPrefix + change.Key)
				delete(s.unsent, change.Key)
				delete(s.atRisk, change.Key)
			}
		}
		if len(s.unsent) == 0 {
			s.refusal = nil
			s.tries = 0
			s.onSaving(nil)
		}
		s.resend() // there may be room again
	})
}
