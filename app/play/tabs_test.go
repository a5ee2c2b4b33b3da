package play_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
)

func twoTabs(t *testing.T) (first, second *pagetest.Tab) {
	t.Helper()
	first = pagetest.Open(t, quiet)
	return first, first.Browser.Open(quiet)
}

func TestSecondTabFollowsPlayInTheFirst(t *testing.T) {
	first, second := twoTabs(t)
	first.Type("26")
	second.Sees(quiet + "&moves=26")
	second.Hears("another tab")
	second.Type("3u")
	first.Sees(quiet + "&moves=26")
	first.Notices()
	first.ExpectSaved("At turn 2")
}

func TestHiddenTabCatchesUpWhenItIsShown(t *testing.T) {
	first, second := twoTabs(t)
	second.Hide(true)
	first.Type("263")
	second.Sees(quiet)
	second.Hide(false)
	second.Sees(quiet + "&moves=263")
}

func TestTabsThatDifferKeepOneSaveEachAndBothSaySo(t *testing.T) {
	for name, part := range map[string]func(first, second *pagetest.Tab){
		"one was frozen": func(first, second *pagetest.Tab) {
			second.Held = true
			first.Type("6")
			second.Type("4")
			second.Release()
		},
		"one took a move back": func(first, second *pagetest.Tab) {
			first.Do("help") // a dialog keeps a tab from following
			second.Type("u24")
			first.Do("close")
			first.Type("6")
		},
		"one played another move": func(first, second *pagetest.Tab) {
			first.Type("6")
			second.Type("u4")
			first.Type("y")
		},
	} {
		t.Run(name, func(t *testing.T) {
			first, second := twoTabs(t)
			first.Type("2")
			part(first, second)
			for range 60 {
				first.Type("5")
				second.Type("5")
			}
			if len(first.Browser.Database) != 2 {
				t.Errorf("there are %d saves", len(first.Browser.Database))
			}
			stays := strings.Repeat("5", 60)
			for tab, moves := range map[*pagetest.Tab]string{first: "26", second: "24"} {
				tab.Notices("another tab")
				tab.Sees(quiet + "&moves=" + moves + stays)
			}
			second.Do("resume")
			second.Sees(quiet + "&moves=26" + stays)
			second.ExpectSaved("At turn 62", "At turn 62")
		})
	}
}

func TestEachTabReloadsItsOwnGame(t *testing.T) {
	first, second := twoTabs(t)
	second.Held = true
	first.Type("26")
	second.Type("8")
	second.Release()
	first.Reload()
	first.Sees(quiet + "&moves=26")
	second.Reload()
	second.Sees(quiet + "&moves=8")
}

func TestTabInAReplayKeepsItsGameWhenAnotherTakesItBack(t *testing.T) {
	first, second := twoTabs(t)
	first.Type("263")
	first.Do("replay", "first")
	second.Type("uu8")
	first.Notices("another tab")
	first.ExpectSaved("At turn 3", "At turn 2")
}

func TestTabsThatEachCountOnTheOthersCopyLoseNeither(t *testing.T) {
	first := pagetest.Open(t, quiet+"&redo=555")
	first.Type("yu")
	second := first.Browser.Open(quiet + "&redo=555&title=Copy")
	second.Type("yu")
	first.Held, second.Held = true, true
	first.Type("6")
	second.Type("4")
	first.Release()
	second.Release()
	if !first.Page.Saves.Holds(first.Link(quiet + "&moves=555").Record) {
		t.Error("the moves to redo are gone")
	}
}

func TestATabThatIsSlowToFollowCatchesUpWithWhatCameMeanwhile(t *testing.T) {
	first := pagetest.Open(t, pagetest.Quiet)
	first.Type(strings.Repeat("28", 20))
	second := first.Browser.Open(pagetest.Quiet)
	second.Held, second.Slow = true, true
	first.Type("2")
	second.StepUntil("cancel")
	first.Type("6")
	for range 3 { // it hears of that while it is still replaying
		second.Step()
	}
	second.Release()
	if second.Position() != first.Position() {
		t.Errorf("the second tab has stopped at turn %s", second.Hook("turn"))
	}
}
