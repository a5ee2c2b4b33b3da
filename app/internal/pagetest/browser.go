// Package pagetest runs the page logic in a pretend browser, for native tests.
// A test presses the buttons and reads the texts of the page's view, as a
// player would. The clock and the stores do nothing unless the test lets them.
package pagetest

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"robotworld/app/internal/page"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/share"
	"robotworld/app/play"
	"robotworld/app/robotrun"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
)

// Browser is one person's browser: its stores, its clock and its open tabs.
type Browser struct {
	Games []play.Game
	Tools page.Tools // besides the usual ones
	Site  share.Site // for the next tab that is opened or reloaded
	Time  time.Time
	Phone bool // it has a touch screen
	Cores int  // how many boxes it can keep busy

	// NoPython says that the site is the small one-file copy.
	NoPython bool
	// GivenWithPython says that the site is a file that was given out with code tasks, which runs the second program.
	GivenWithPython bool
	// CarriesAll says that the second program, the editor and Python come without a network.
	CarriesAll bool
	// StartPython, if set, gives each box its interpreter.
	StartPython func() Interpreter

	Local    *Storage
	Database map[string]string
	// ReadError and WriteError, if set, are the database's answer to every such request.
	ReadError, WriteError error
	// Hung keeps the database from answering a request to read.
	Hung bool

	t            testing.TB
	tabs         []*window
	random       *rand.Rand
	hasClassroom bool // the second program is in the cache
}

// NewBrowser returns a browser with empty stores, and a site with all the games on a public host.
func NewBrowser(tb testing.TB) *Browser {
	tb.Helper()
	b := &Browser{
		Games: []play.Game{robotwars.Game{}, robotrun.Game{}, rogue101.Game{}},
		Time:  time.Date(2031, time.May, 5, 12, 0, 0, 0, time.UTC),
		Cores: 2,
		Local: &Storage{Items: map[string]string{}}, Database: map[string]string{},
		t: tb, random: rand.New(rand.NewPCG(1, 2)),
	}
	b.MoveSite("/game/")
	return b
}

// Open opens a link's fragment as a first-time visitor.
func Open(tb testing.TB, fragment string) *Tab {
	tb.Helper()
	return NewBrowser(tb).Open(fragment)
}

// MoveSite puts the site in another folder of the same host.
func (b *Browser) MoveSite(path string) {
	b.Site = share.Site{Address: "https://school.example" + path, Path: path, Hosted: true, Reachable: true}
}

// Open opens a link's fragment in a new tab.
func (b *Browser) Open(fragment string) *Tab {
	tab := b.NewTab(fragment)
	tab.Reload()
	return tab
}

// NewTab returns a tab that will show a fragment once it is reloaded.
func (b *Browser) NewTab(fragment string) *Tab {
	w := &window{Browser: b, History: []string{fragment}, Width: 1366, Height: 768}
	w.session = &Storage{Items: map[string]string{}}
	b.tabs = append(b.tabs, w)
	return &Tab{user{reader{w}}}
}

// AfterPowerCut returns a browser that has only what this one has stored so far.
func (b *Browser) AfterPowerCut() *Browser {
	next := NewBrowser(b.t)
	next.Games = b.Games
	next.Site = b.Site
	next.Time = b.Time
	next.Local.Items = maps.Clone(b.Local.Items)
	next.Database = maps.Clone(b.Database)
	return next
}

// DeleteDatabase is what a browser does to make room, or to clear a site's data. Some tell the open tabs.
// With others, a tab finds out at its next request.
func (b *Browser) DeleteDatabase(tellsTabs bool) {
	clear(b.Database)
	for _, tab := range b.tabs {
		if tellsTabs {
			tab.queue(0, func() { tab.Page.Saves.DatabaseClosed() })
		} else {
			tab.cutOff = true
		}
	}
	b.Settle()
}

// Settle lets every tab that is not held do all that is due.
func (b *Browser) Settle() {
	for slices.ContainsFunc(b.tabs, func(tab *window) bool { return !tab.Held && tab.Step() }) {
	}
}

// Wait lets time pass.
func (b *Browser) Wait(duration time.Duration) {
	const tick = 5 * time.Millisecond
	for range duration / tick {
		b.Time = b.Time.Add(tick)
		b.Settle()
	}
}

// Sleep lets time pass in which nothing runs, as in a laptop that is shut.
func (b *Browser) Sleep(duration time.Duration) { b.Time = b.Time.Add(duration) }

// Seed gives the browser random numbers of its own.
func (b *Browser) Seed(seed uint64) { b.random = rand.New(rand.NewPCG(seed, 2)) }

// Storage is localStorage or sessionStorage.
type Storage struct {
	Items map[string]string
	// Error, if set, refuses every write.
	Error error
}

// Get implements [saves.Storage].
func (s *Storage) Get(key string) string { return s.Items[key] }

// Set implements [saves.Storage].
func (s *Storage) Set(key, text string) error {
	if s.Error == nil {
		s.Items[key] = text
	}
	return s.Error
}

// Remove implements [saves.Storage].
func (s *Storage) Remove(key string) { delete(s.Items, key) }

// Keys implements [saves.Storage].
func (s *Storage) Keys() []string { return slices.Sorted(maps.Keys(s.Items)) }

// database carries out a tab's requests when their turn comes, so a crash loses those that wait.
type database struct{ tab pretend }

func (d database) ReadAll(done func(map[string]string, error)) {
	b := d.tab.Browser
	if b.Hung {
		d.tab.queue(time.Second, func() { d.ReadAll(done) })
		return
	}
	d.tab.queue(0, func() { done(maps.Clone(b.Database), d.answer(b.ReadError)) })
}

func (d database) answer(usual error) error {
	if d.tab.cutOff {
		d.tab.cutOff = false
		return saves.ErrClosed
	}
	return usual
}

func (d database) Write(changes []saves.Change, done func(error)) {
	b := d.tab.Browser
	d.tab.window.queue(0, func() { // a write outlasts its program
		err := d.answer(b.WriteError)
		for _, change := range changes {
			if err == nil && change.Text == "" {
				delete(b.Database, change.Key)
			} else if err == nil {
				b.Database[change.Key] = change.Text
			}
		}
		d.tab.queue(0, func() { done(err) })
	})
}
