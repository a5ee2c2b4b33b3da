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

func TestChangeOverKeepsLookModeAndAHint(t *testing.T) {
	for _, fragment := range []string{"seed=9", "game=run&seed=9"} {
		tab := pagetest.Open(t, fragment)
		tab.Type("h")
		if tab.Shows("confirm") { // a hint costs a run its record
			tab.Do("confirm")
		}
		tab.Type("l")
		hint, record := tab.Marked("hint"), tab.Record().String()
		tab.Do("embed", "close")
		tab.Type("5")
		tab.ExpectMarked("hint", hint...)
		if got := tab.Record().String(); got != record || len(hint) != 1 {
			t.Errorf("with the hint at %v the game is %s, want %s", hint, got, record)
		}
	}
}

func TestAGivenOutFileSaysWhereTheTeachersToolsAre(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Site.Standalone, b.Site.Packed = true, twoTasks
	tab := b.Open("")
	tab.Offline = true
	tab.Do("assignment")
	if tab.Alerts("robotworld.html"); tab.Shows("fetch-again") {
		t.Error("it offers a try that cannot succeed")
	}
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
		expectProgram(t, tab, true)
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

var longGame = pagetest.Quiet + "&moves=" + strings.Repeat("28", 300)

func TestAGameThatIsCalledOffInTheSecondProgramStaysOnOffer(t *testing.T) {
	tab := pagetest.Open(t, longGame)
	tab.Held, tab.Slow = true, true
	tab.Do("check")
	for !tab.Classroom {
		tab.Step()
	}
	tab.StepUntil("cancel")
	tab.Do("cancel")
	tab.Release()
	tab.Do("reopen")
	tab.Sees(longGame)
}

func TestInputDuringTheFetchNeverReachesTheProgramThatHasEnded(t *testing.T) {
	for name, meanwhile := range map[string]func(*pagetest.Tab){
		"a move": func(tab *pagetest.Tab) { tab.Type("2") },
		"Edit":   func(tab *pagetest.Tab) { tab.Do("edit") },
	} {
		tab := pagetest.Open(t, pagetest.Quiet)
		tab.FetchTime = 100 * time.Millisecond
		tab.Do("embed")
		meanwhile(tab)
		tab.Browser.Wait(time.Second)
		tab.Do("close")
		shown := tab.Position()
		if tab.Reload(); tab.Position() != shown {
			t.Errorf("after %s a reload shows %q, %s", name, tab.Fragment(), tab.Record())
		}
	}
}

func TestAnOpeningThatIsInterruptedLeavesTheAddressOfWhatShows(t *testing.T) {
	for _, actions := range [][]string{{"game-robots"}, {"check", "close"}, {"assignment", "leave"}} {
		tab := pagetest.Open(t, "seed=9")
		tab.Do("check", "close")
		tab.Held, tab.Slow = true, true
		tab.Go(longGame)
		tab.StepUntil("cancel")
		tab.Do(actions...)
		tab.Release()
		tab.Reload()
		tab.Sees("seed=9")
	}
}

func TestChangeOverKeepsWhatIsTypedAndTheLastGame(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Larder)
	tab.Type("6")
	tab.Go(twoTasks)
	tab.Fill("Your student ID", "ana")
	tab.Do("check", "close")
	if got := tab.Field("Your student ID").Value; got != "ana" {
		t.Errorf("the ID is %q", got)
	}
	tab.Do("assignment", "leave")
	tab.Sees(pagetest.Larder + "&moves=6")

	tab = pagetest.Open(t, pagetest.Sheltered)
	tab.Do("edit")
	tab.Fill("The board as text", "@R\n")
	tab.Do("check", "close")
	if got := tab.Field("The board as text").Value; got != "@R\n" {
		t.Errorf("the text is %q", got)
	}
}
