// Package notes keeps small things in the browser, such as a best score or a switch.
//
// Two tabs may write one note at the same moment, and a backup may bring another copy of it. All copies are kept, and
// reading merges them. So every note has a [Kind], whose rule gives each value a rank, and the highest rank counts.
// A game declares its kind once:
//
//	var lastLevel = notes.Newest("maze-level")
//
//	host.Notes.Set(lastLevel, "", engine.Fields{"level": "3"})
package notes

import (
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"robotworld/engine"
)

// Store holds the copies of each note, as texts.
type Store interface {
	Copies(name string) []string
	// Names returns the names that begin with prefix, sorted.
	Names(prefix string) []string
	// Replace stores a text in place of the copies that it was merged from. An empty text leaves none.
	Replace(name, text string)
}

// Book reads and writes notes. A note goes by its kind and an ID, which is "" if the kind has only one.
type Book struct {
	store    Store
	now      func() time.Time
	switches *Book           // the book that has the player's switches
	branches map[string]bool // of documents: those that this page has begun, and that nobody else writes
}

// NewBook returns the book of the notes in a store.
func NewBook(store Store, now func() time.Time) *Book {
	b := &Book{store: store, now: now, branches: map[string]bool{}}
	b.switches = b
	return b
}

// ShareSwitches makes b use the switches of another book.
func (b *Book) ShareSwitches(of *Book) { b.switches = of }

func (b *Book) read(k Kind, id string) state { return k.merge(b.store.Copies(k.prefix + id)) }

// Get returns a note. It has no fields if it is missing or garbled.
func (b *Book) Get(k Kind, id string) engine.Fields {
	s := b.read(k, id)
	if k.whole {
		return parse(s[s.best()].value)
	}
	note := engine.Fields{}
	for field, e := range s {
		if !e.removed {
			note[field] = e.value
		}
	}
	return note
}

// Set changes a note, as far as its kind's rule allows: a best result does not get worse.
// What the note had and now lacks is taken out for good, and no backup brings it back.
func (b *Book) Set(k Kind, id string, note engine.Fields) {
	s := b.read(k, id)
	before := s.String()
	if k.branches {
		b.setDocument(k.prefix+id, s, note.String())
	} else {
		b.setValues(k, s, k.values(note))
	}
	if after := s.String(); after != before {
		b.store.Replace(k.prefix+id, after)
	}
}

func (b *Book) setValues(k Kind, s state, values engine.Fields) {
	for field := range s {
		if _, stays := values[field]; !stays {
			s.remove(field)
		}
	}
	for field, value := range values {
		if last, known := s[field]; !known || last.removed || last.value != value {
			s.offer(field, k.ranked(value, b.timeAfter(last)))
		}
	}
}

// timeAfter returns the time now. It comes after an entry's even if the clock has been set back.
func (b *Book) timeAfter(last entry) int64 { return max(b.now().UnixMilli(), last.rank+1) }

// Delete forgets a note, like a saved game that is deleted: a backup that has it brings it back.
func (b *Book) Delete(k Kind, id string) { b.store.Replace(k.prefix+id, "") }

// IDs returns the IDs of a kind that begin with prefix, sorted. A note is among them until it is deleted.
func (b *Book) IDs(k Kind, prefix string) []string {
	if k.branches {
		for _, name := range b.store.Names(k.prefix + prefix) {
			b.separate(k, name)
		}
	}
	ids := b.store.Names(k.prefix + prefix)
	for i, name := range ids {
		ids[i] = strings.TrimPrefix(name, k.prefix)
	}
	return ids
}

// NewField returns a name for a field that neither a note nor its copies elsewhere have yet.
func (b *Book) NewField(k Kind, id string) string {
	return uniqueName(b.read(k, id).String(), b.now().UnixMilli())
}

// uniqueName differs for two texts, and for two times.
func uniqueName(text string, at int64) string {
	return strconv.FormatInt(at+int64(crc32.ChecksumIEEE([]byte(text))), 36)
}

// Prefers reports whether the switch with a name is on.
func (b *Book) Prefers(name string) bool { return b.switches.Get(switches, "")[name] == "1" }

// SetPreference turns a switch on or off.
func (b *Book) SetPreference(name string, on bool) {
	note := b.switches.Get(switches, "")
	note[name] = ""
	if on {
		note[name] = "1"
	}
	b.switches.Set(switches, "", note)
}
