package saves_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

var errFull = errors.New("full")

// memory is a browser's storage.
type memory struct {
	items   map[string]string
	quota   int // 0 for none
	blocked bool
}

func (m *memory) Get(key string) string { return m.items[key] }
func (m *memory) Remove(key string)     { delete(m.items, key) }
func (m *memory) Keys() []string        { return slices.Collect(maps.Keys(m.items)) }

func (m *memory) Set(key, value string) error {
	if m.blocked || m.quota > 0 && m.used()-len(m.items[key])+len(value) > m.quota {
		return errFull
	}
	m.items[key] = value
	return nil
}

func (m *memory) used() (bytes int) {
	for _, value := range m.items {
		bytes += len(value)
	}
	return bytes
}

func (m *memory) holds(text string) bool {
	return slices.ContainsFunc(m.Keys(), func(key string) bool { return strings.Contains(m.items[key], text) })
}

// rig is a shelf whose clock moves on each time that it is read.
type rig struct {
	*saves.Shelf
	*memory
	t *testing.T
}

func newRig(t *testing.T) rig {
	t.Helper()
	storage, now := &memory{items: map[string]string{}}, time.UnixMilli(1e12)
	shelf := &saves.Shelf{Storage: storage, Games: []engine.Game{robots.Game{}, rogue.Game{}}, Now: func() time.Time {
		now = now.Add(time.Second)
		return now
	}}
	return rig{shelf, storage, t}
}

func (r rig) link(text string) link.Link {
	r.t.Helper()
	l, err := link.Parse(text, r.Games...)
	if err != nil {
		r.t.Fatal(err)
	}
	return l
}

func (r rig) save(slot *saves.Slot, text string, status engine.Status) {
	r.t.Helper()
	if err := slot.Save(r.link(text), status); err != nil {
		r.t.Fatalf("saving %.40s: %v", text, err)
	}
}

// add saves a game under its own link.
func (r rig) add(text string, status engine.Status) {
	r.t.Helper()
	r.save(r.Slot(text), text, status)
}

// tab opens the slot named "link" as a page does that resumes it.
func (r rig) tab() *saves.Slot {
	slot := r.Slot("link")
	if entry, found := slot.News(); found {
		slot.Adopt(entry)
	}
	return slot
}

// overwrite puts text in place of the only save.
func (r rig) overwrite(text string) { r.items[r.Keys()[0]] = text }

// expectListed takes each game as "seed:moves", and one that cannot be read as "?".
func (r rig) expectListed(want string) {
	r.t.Helper()
	var got []string
	for _, entry := range r.List() {
		if entry.Err != nil {
			got = append(got, "?")
		} else {
			got = append(got, entry.Link.Record.Seed+":"+entry.Link.Record.Moves)
		}
	}
	if strings.Join(got, " ") != want {
		r.t.Errorf("the shelf lists %v, want %s", got, want)
	}
}
