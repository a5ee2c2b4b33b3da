package page_test

import (
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
)

const twoTasks = "assignment=Week+3&task1=board%3D@*..R/...../.....&task2=seed%3D9"

// eachStorage runs a test where the browser saves, and where it refuses everything.
func eachStorage(t *testing.T, test func(*testing.T, *pagetest.Browser)) {
	t.Run("saving", func(t *testing.T) { test(t, pagetest.NewBrowser(t)) })
	t.Run("blocked", func(t *testing.T) {
		b := pagetest.NewBrowser(t)
		b.ReadError, b.WriteError, b.Local.Error = saves.ErrBlocked, saves.ErrBlocked, saves.ErrFull
		test(t, b)
	})
}

func expectProgram(t *testing.T, tab *pagetest.Tab, second bool) {
	t.Helper()
	if tab.Classroom != second {
		t.Fatalf("the second program runs: %v, want %v", tab.Classroom, second)
	}
}

func TestPlayersAndStudentsStayInTheFirstProgram(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Do("game-rogue", "run", "edit", "leave", "saved", "close", "ways", "close", "help", "close")
	tab.Go(twoTasks + "&student=ana&open=1")
	tab.Win()
	tab.Go(strings.Split(tab.HandIn(), "#")[1])
	expectProgram(t, tab, false)
}

func TestChangeOverKeepsTheGameAndTheWayBack(t *testing.T) {
	for _, fragment := range []string{"", pagetest.Quiet, pagetest.Quiet + "&moves=26", "game=rogue&v=1"} {
		for _, actions := range [][]string{{"check", "close"}, {"assignment", "leave"}, {"embed", "close"}} {
			eachStorage(t, func(t *testing.T, b *pagetest.Browser) {
				tab := b.Open(fragment)
				tab.Type("55")
				tab.Do("undo")
				record, address := tab.Record().String(), tab.Fragment()
				tab.Do(actions[0])
				expectProgram(t, tab, true)
				tab.Do(actions[1])
				if got := tab.Record().String(); got != record || tab.Fragment() != address {
					t.Errorf("after %v, %q shows %s at %q\nwant %s", actions, fragment, got, tab.Fragment(), record)
				}
			})
		}
	}
}

func TestChangeOverKeepsEarlierGames(t *testing.T) {
	eachStorage(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open(pagetest.Larder)
		tab.Type("6")
		larder := tab.Position()
		tab.Do("game-robots")
		tab.Type("5")
		replaced := tab.Position()
		tab.Do("new", "check", "close", "undo")
		if tab.Position() != replaced {
			t.Errorf("Undo leads to %s", tab.Record())
		}
		tab.Do("game-rogue")
		if tab.Position() != larder {
			t.Errorf("Rogue's tab leads to %s", tab.Record())
		}
	})
}

func TestChangeOverKeepsAReplay(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Quiet)
	tab.Type("262")
	tab.Do("explain", "previous", "embed", "close")
	tab.Reads("Turn 2 of 3", "Turn 2, explained")
	tab.Do("done")
	tab.Sees(pagetest.Quiet + "&moves=262")
}

func TestChangeOverKeepsADrawingWithItsUndo(t *testing.T) {
	eachStorage(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open(pagetest.Sheltered)
		tab.Do("edit")
		tab.Choose("wall")
		text := func() string { return tab.Field("The board as text").Value }
		boards := []string{text()}
		for x := range 3 {
			tab.Click(x, 2)
			boards = append(boards, text())
		}
		tab.Do("undo", "embed-board")
		expectProgram(t, tab, true)
		if got := tab.Link(tab.Field("Link (keep it").Value).Board(); !strings.HasSuffix(got, "/##...") {
			t.Errorf("the link has the board %q", got)
		}
		tab.Do("close")
		for i, action := range []string{"redo", "undo", "undo", "undo"} {
			if tab.Do(action); text() != boards[3-i] {
				t.Fatalf("step %d gives\n%s", i, text())
			}
		}
		if tab.Click(0, 2); text() != boards[1] {
			t.Errorf("the brush paints\n%s", text())
		}
	})
}

func TestChangeOverKeepsAStudentsWork(t *testing.T) {
	eachStorage(t, func(t *testing.T, b *pagetest.Browser) {
		tab := b.Open(twoTasks + "&student=ana&open=1")
		tab.Win()
		tab.OpenTask(2)
		tab.Type("5")
		position := tab.Position()
		tab.Do("check")
		tab.Reads("the assignment “Week 3”, with 2 tasks")
		tab.Do("close")
		tab.ExpectTasks("won open")
		if tab.Position() != position {
			t.Errorf("the task shows %s", tab.Record())
		}
	})
}

func TestADraftsAddressOpensTheBuilderFromTheFirstProgram(t *testing.T) {
	tab := pagetest.Open(t, twoTasks)
	tab.Do("assignment")
	tab.Fill("Name", "Week 4")
	tab.Reload()
	expectProgram(t, tab, true)
	if got := tab.Field("Name").Value; got != "Week 4" {
		t.Errorf("the builder has %q", got)
	}
}

func TestWithoutTheSecondProgramThePageSaysSoAndPlaysOn(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Quiet)
	tab.Offline = true
	tab.Type("2")
	tab.Do("check")
	tab.Alerts("cannot be opened", "no network")
	expectProgram(t, tab, false)
	tab.Type("6")
	tab.Sees(pagetest.Quiet + "&moves=26")

	tab.Offline = false
	tab.Do("fetch-again")
	tab.Reads("Your students’ links")
	tab.Alerts()
}

func TestADraftsAddressWithoutTheSecondProgramLosesNoDraft(t *testing.T) {
	first := pagetest.Open(t, twoTasks)
	first.Do("assignment")
	tab := first.Browser.AfterPowerCut().NewTab(first.Fragment())
	tab.Offline = true
	tab.Reload()
	tab.Alerts("no network")
	tab.Offline = false
	tab.Do("fetch-again")
	if got := tab.Field("Name").Value; got != "Week 3" {
		t.Errorf("the builder has %q", got)
	}
}

func TestASlowFetchCanBeCalledOff(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Quiet)
	tab.FetchTime = time.Minute
	tab.Do("check")
	tab.Browser.Wait(time.Second)
	tab.Do("cancel")
	tab.Browser.Wait(time.Minute)
	expectProgram(t, tab, false)
	tab.Type("2")
	tab.Sees(pagetest.Quiet + "&moves=2")
}
