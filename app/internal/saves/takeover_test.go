package saves_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
	"robotworld/engine"
)

func sealed(t *testing.T, fragment string) string {
	t.Helper()
	return engine.Seal(newRig(t).link(fragment).Fields())
}

// oldTab saves as the release that kept everything in localStorage.
type oldTab struct {
	rig
	browser *pagetest.Browser
	slots   map[string]*saves.Slot
}

func newOldTab(t *testing.T, b *pagetest.Browser) oldTab {
	t.Helper()
	r := newRig(t)
	r.Storage, r.Now = b.Local, func() time.Time {
		b.Time = b.Time.Add(time.Second)
		return b.Time
	}
	return oldTab{r, b, map[string]*saves.Slot{}}
}

func (o oldTab) play(fragment, moves string, status engine.Status) {
	o.t.Helper()
	name := o.browser.Site.Path + "#" + o.link(fragment).SaveName()
	if o.slots[name] == nil {
		o.slots[name] = o.Slot(name)
	}
	session, err := engine.Open(o.link(fragment+"&moves="+moves).Record, engine.Unpaced)
	if err != nil {
		o.t.Fatal(err)
	}
	o.save(o.slots[name], o.link(fragment).Whole(session.Record()).String(), status)
}

func (o oldTab) note(name string, fields engine.Fields) {
	o.t.Helper()
	if err := o.SetNote(name, fields); err != nil {
		o.t.Fatal(err)
	}
}

// fullShelf has one of everything that the earlier release wrote.
func fullShelf(t *testing.T) *pagetest.Browser {
	t.Helper()
	b := pagetest.NewBrowser(t)
	old := newOldTab(t, b)
	old.play(sheltered+"&title=Week+3", "555", engine.Won)
	old.play(quiet, "8", engine.Playing)
	newOldTab(t, b).play(quiet, "263", engine.Playing) // a second tab, which spares the first one's game
	slot := old.Slot(b.Site.Path + "#" + old.link(pagetest.Larder).SaveName())
	if err := slot.SetAside(saves.Entry{Text: "garbled"}, engine.ErrDamaged); err != nil {
		t.Fatal(err)
	}
	old.note("preferences", engine.Fields{"symbols": "1"})
	old.note("ladder", engine.Fields{"Scrap": "4"})
	old.note("draft:robots", engine.Fields{"board": "4 3/@*../..../....", "origin": "5 3/@*..R/...../....."})
	b.Time = b.Time.Add(time.Hour)
	return b
}

func expectFullShelf(t *testing.T, b *pagetest.Browser) {
	t.Helper()
	tab := b.Open(quiet)
	tab.Sees(quiet + "&moves=263")
	tab.ExpectSaved("Draft of a RobotWars board: 4 by 3", "At turn 3", "At turn 1", "Week 3: Won at turn 3")
	tab.OpenSaved("cannot be opened")
	if got := tab.Downloads["robotworld-set-aside.txt"]; got != "garbled" {
		t.Errorf("what was set aside is now %q", got)
	}
	if library := tab.Page.Saves; !library.Prefers("symbols") || library.Note(saves.LadderNote)["Scrap"] != "4" {
		t.Error("a note is gone")
	}
	tab.Go(pagetest.Larder)
	tab.Notices("set aside")
	tab.Go(sheltered + "&edit=1")
	tab.Hears("Your draft, as you left it")
}

func TestAllThatAShelfHasIsTakenOverAndLeftAsItIs(t *testing.T) {
	b := fullShelf(t)
	b.Local.Items["theme"] = "dark"
	before := maps.Clone(b.Local.Items)
	expectFullShelf(t, b)
	if !maps.Equal(before, b.Local.Items) {
		t.Errorf("localStorage went from %v to %v", before, b.Local.Items)
	}
	clear(b.Local.Items)
	expectFullShelf(t, b.AfterPowerCut())
}

func TestTakeoverCanBeInterruptedAtAnyPoint(t *testing.T) {
	for _, journalError := range []error{nil, saves.ErrFull} {
		for steps, done := 0, false; !done; steps++ {
			b := fullShelf(t)
			b.Local.Error = journalError
			tab := b.NewTab(quiet)
			tab.Held = true
			tab.Reload()
			for range steps {
				done = !tab.Step()
			}
			expectFullShelf(t, b.AfterPowerCut())
		}
	}
}

func TestOldTabThatIsStillOpenLosesNothing(t *testing.T) {
	b := pagetest.NewBrowser(t)
	old := newOldTab(t, b)
	old.play(quiet, "2", engine.Playing)
	old.note("ladder", engine.Fields{"Scrap": "9"})
	old.note("draft:robots", engine.Fields{"board": "3 3/@../.../...", "origin": "x"})
	tab := b.Open(quiet)
	tab.Page.Saves.SetNote(saves.LadderNote, engine.Fields{"Scrap": "3"})

	old.play(quiet, "26", engine.Playing)
	tab.Hide(false)
	tab.Sees(quiet + "&moves=26")
	expectStored(t, b, 1)

	tab.Type("3")
	old.play(quiet, "2688", engine.Playing)
	old.note("ladder", engine.Fields{"Scrap": "5", "Pile": "6"})
	old.note("draft:robots", engine.Fields{"board": "4 3/@.../..../....", "origin": "x"})
	b.Time = b.Time.Add(time.Second)
	tab.Hide(false)
	tab.Notices("another tab")
	tab.ExpectSaved("4 by 3", "At turn 4", "At turn 3")
	if got := tab.Page.Saves.Note(saves.LadderNote).String(); got != "Pile=6&Scrap=3" {
		t.Errorf("the ladder has %s", got)
	}
}

func TestWhatIsDeletedDoesNotComeBackFromTheShelf(t *testing.T) {
	b := pagetest.NewBrowser(t)
	newOldTab(t, b).play(quiet, "2", engine.Playing)
	tab := b.Open(sheltered)
	tab.Do("saved", "delete")
	tab.Reload()
	tab.ExpectSaved()
}

func TestShelfOfAnEarlierMoodleRevisionIsResumed(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.MoveSite("/pluginfile.php/31/mod_resource/content/4/")
	newOldTab(t, b).play(quiet, "26", engine.Playing)
	b.MoveSite("/pluginfile.php/31/mod_resource/content/6/")
	tab := b.Open(quiet)
	tab.Type("3")
	tab.Sees(quiet + "&moves=263")
	expectStored(t, b, 1)
}

func TestLibraryAsAShelfSharesNotesAndDropsNoGame(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("26")
	shelf := tab.Page.Saves.Shelf()
	if err := shelf.SetNote("mine", engine.Fields{"a": "1"}); err != nil || tab.Page.Saves.Note("mine")["a"] != "1" {
		t.Errorf("the note is not shared (%v)", err)
	}
	for _, key := range shelf.Storage.Keys() {
		shelf.Storage.Remove(key)
	}
	if list := shelf.List(); len(list) != 1 || !strings.HasSuffix(list[0].Text, "moves=26") || len(shelf.Note("mine")) > 0 {
		t.Errorf("the shelf lists %v", list)
	}
}
