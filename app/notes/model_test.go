package notes_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/app/notes"
	"robotworld/engine"
	"robotworld/engine/enginetest"
)

// promise says, without the kind's own code, which of two values must count.
type promise struct {
	byField  bool
	keepsAll bool     // every value counts that no other was made from
	values   []string // the worst first; without any, the newest counts
}

var promises = map[string]promise{
	"best:":         {byField: true, values: []string{"score=1"}},
	"daily:":        {byField: true, values: []string{"tried", "used", "score=0", "score=9", "score=10"}},
	"tries:":        {byField: true, values: []string{"2 b first", "10 a first", notes.Ended}},
	"ladder":        {byField: true, values: []string{"garbled", "10", "9"}},
	"received:":     {byField: true, values: []string{"0", "9", "10"}},
	"open:":         {byField: true},
	"preferences":   {byField: true},
	"keys:":         {byField: true},
	"work:":         {values: []string{"brought=1&moves=5", "moves=5"}},
	"edition:work:": {values: []string{"order=10", "order=9", "order=0"}},
	"edition:":      {values: []string{"at=10", "at=9", "at=8&draft=a", "at=11&draft=a"}},
	"secret:":       {values: []string{"word=random", "at=9&word=b", "at=10&word=a"}},
	"assignment:":   {keepsAll: true},
	"run-in-play":   {keepsAll: true},
	"settings:":     {},
	"own-settings:": {},
	"sound":         {},
	"unsent-stamp:": {},
	"given-out:":    {},
	"marks:":        {},
	"code:":         {},
	"passed:":       {},
	"answers:":      {byField: true},
	"embed":         {},

	"outside-choice": {},
	"outside-best":   {byField: true, values: []string{"bbb", "aaaa"}},
}

// allKinds has those of a game from outside the project too, whose rules a restore does not know.
func allKinds() map[string]notes.Kind {
	all := notes.All()
	all["outside-choice"] = notes.Newest("outside-choice")
	all["outside-best"] = notes.HighestFields("outside-best", func(value string) int64 { return int64(len(value)) })
	return all
}

// write is one value that somebody has set.
type write struct {
	prefix, field, value string
	worth                int    // the higher counts
	madeFrom             string // the value that its tab saw before
}

type device struct {
	browser *pagetest.Browser
	tabs    []*pagetest.Tab
	knows   map[write]bool // what was written here, or has come with a backup
}

type backup struct {
	file  string
	knows map[write]bool
}

// model writes notes in two tabs of each of two devices, and carries backups between them.
type model struct {
	kinds    map[string]notes.Kind
	prefixes []string // of the few kinds that this history writes, so that its writes meet
	devices  []*device
	backups  []backup
	steps    int
}

func TestNoNoteIsEverLost(t *testing.T) {
	kinds := allKinds()
	prefixes := slices.Sorted(maps.Keys(kinds))
	if promised := slices.Sorted(maps.Keys(promises)); !slices.Equal(prefixes, promised) {
		t.Fatalf("the kinds are %q, but there are promises for %q", prefixes, promised)
	}
	enginetest.FixSeed(t)
	rapid.Check(t, func(r *rapid.T) {
		m := &model{kinds: kinds, prefixes: rapid.Permutation(prefixes).Draw(r, "kinds")[:6]}
		for range 2 {
			b := pagetest.NewBrowser(t)
			tabs := []*pagetest.Tab{b.Open(pagetest.Quiet), b.Open(pagetest.Quiet)}
			m.devices = append(m.devices, &device{browser: b, tabs: tabs, knows: map[write]bool{}})
		}
		actions := map[string]func(*rapid.T){}
		for name, action := range m.actions() {
			actions[name] = func(r *rapid.T) {
				m.tick()
				d := m.devices[rapid.IntRange(0, 1).Draw(r, "device")]
				action(r, d, d.tabs[rapid.IntRange(0, 1).Draw(r, "tab")])
				d.browser.Settle()
				m.check(r, d, d.browser.AfterPowerCut().Open(pagetest.Quiet))
			}
		}
		r.Repeat(actions)
		m.checkUnion(r)
	})
}

func (m *model) tick() {
	m.steps++
	for _, d := range m.devices {
		d.browser.Sleep(time.Second)
	}
}

func (m *model) actions() map[string]func(*rapid.T, *device, *pagetest.Tab) {
	return map[string]func(*rapid.T, *device, *pagetest.Tab){
		"write":          m.write,
		"write again":    m.write,
		"write in both":  m.writeInBoth,
		"back up":        m.backUp,
		"restore":        m.restore,
		"freeze or thaw": func(r *rapid.T, _ *device, tab *pagetest.Tab) { tab.Held = rapid.Bool().Draw(r, "frozen") },
		"one step":       func(_ *rapid.T, _ *device, tab *pagetest.Tab) { tab.Step() },
		"crash": func(_ *rapid.T, _ *device, tab *pagetest.Tab) {
			tab.Held = false
			tab.Reload()
		},
		"database refuses or not": func(r *rapid.T, d *device, _ *pagetest.Tab) {
			d.browser.WriteError = rapid.SampledFrom([]error{nil, saves.ErrFull, saves.ErrBlocked}).Draw(r, "error")
		},
		"database is deleted": deleteDatabase,
		"journal is emptied":  emptyJournal,
	}
}

func (m *model) write(r *rapid.T, d *device, tab *pagetest.Tab) {
	book := tab.Page.Saves.Notes
	for _, prefix := range m.prefixes {
		if !rapid.Bool().Draw(r, prefix) {
			continue
		}
		p := promises[prefix]
		note := book.Get(m.kinds[prefix], "")
		w := write{prefix: prefix, value: fmt.Sprint("step=", m.steps), worth: m.steps, madeFrom: note.String()}
		if p.values != nil {
			w.worth = rapid.IntRange(0, len(p.values)-1).Draw(r, "value")
			w.value = p.values[w.worth]
		}
		if p.byField {
			w.field = strconv.Itoa(rapid.IntRange(1, 2).Draw(r, "field"))
			note[w.field] = w.value
		} else {
			note, _ = engine.ParseFields(w.value)
		}
		book.Set(m.kinds[prefix], "", note)
		d.knows[w] = true
	}
}

// writeInBoth lets neither tab hear the other in between.
func (m *model) writeInBoth(r *rapid.T, d *device, _ *pagetest.Tab) {
	for _, tab := range d.tabs {
		m.tick()
		m.write(r, d, tab)
	}
}

func (m *model) backUp(_ *rapid.T, d *device, tab *pagetest.Tab) {
	tab.Release()
	m.backups = append(m.backups, backup{tab.Backup(), maps.Clone(d.knows)})
}

func (m *model) restore(r *rapid.T, d *device, tab *pagetest.Tab) {
	if len(m.backups) == 0 {
		return
	}
	b := m.backups[rapid.IntRange(0, len(m.backups)-1).Draw(r, "backup")]
	tab.Release()
	tab.Restore(b.file)
	tab.Restore(b.file, "nothing new")
	maps.Copy(d.knows, b.knows)
}

func deleteDatabase(r *rapid.T, d *device, tab *pagetest.Tab) {
	tab.Release()
	tellsTabs := rapid.Bool().Draw(r, "tells the tabs")
	d.browser.DeleteDatabase(tellsTabs)
	if !tellsTabs {
		tab.Hide(false)
	}
}

func emptyJournal(_ *rapid.T, d *device, tab *pagetest.Tab) {
	for _, each := range d.tabs {
		each.Release()
	}
	clear(d.browser.Local.Items)
	tab.Page.Closing()
}

// checkUnion swaps backups, after which every open tab must have all that was ever written.
func (m *model) checkUnion(r *rapid.T) {
	for i, d := range m.devices {
		other := m.devices[1-i]
		other.tabs[0].Release()
		d.tabs[0].Release()
		d.tabs[0].Restore(other.tabs[0].Backup())
		maps.Copy(d.knows, other.knows)
		for _, tab := range d.tabs {
			tab.Release()
			m.check(r, d, tab)
		}
	}
}

func (m *model) check(r *rapid.T, d *device, tab *pagetest.Tab) {
	for _, prefix := range m.prefixes {
		got := m.values(tab.Page.Saves.Notes, prefix)
		if want := d.expects(prefix); !slices.Equal(got, want) {
			r.Fatalf("%s has %q, want %q", prefix, got, want)
		}
	}
}

// values lists what a book has of a kind, each after its field.
func (m *model) values(book *notes.Book, prefix string) (values []string) {
	ids := []string{""}
	if promises[prefix].keepsAll {
		ids = book.IDs(m.kinds[prefix], "")
	}
	for _, id := range ids {
		switch note := book.Get(m.kinds[prefix], id); {
		case promises[prefix].byField:
			for field, value := range note {
				values = append(values, field+value)
			}
		case len(note) > 0:
			values = append(values, note.String())
		}
	}
	slices.Sort(values)
	return values
}

func (d *device) expects(prefix string) (values []string) {
	for w := range d.knows {
		if w.prefix == prefix && !d.hasBetter(w) {
			values = append(values, w.field+w.value)
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func (d *device) hasBetter(w write) bool {
	for other := range d.knows {
		isBetter := other.worth > w.worth
		if promises[w.prefix].keepsAll {
			isBetter = other.madeFrom == w.value
		}
		if isBetter && other.prefix == w.prefix && other.field == w.field {
			return true
		}
	}
	return false
}
