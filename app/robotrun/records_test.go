package robotrun_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine/grid"
	"robotworld/engine/run"
)

// lose takes a fatal step as soon as there is one.
func lose(tab *pagetest.Tab) {
	for tab.Hook("status") == "playing" && !tab.Page.Dialogs.Modal() {
		w, key := tab.Match().World().(*run.World), "5"
		for _, d := range grid.Directions() {
			if w.Foresee(run.Step(d)).Fatal {
				key = d.Digit()
			}
		}
		if w.Cleared() {
			key = "1"
		}
		tab.Press(key)
	}
}

func bestRuns(tab *pagetest.Tab) []view.Command {
	tab.Do("best-runs")
	defer tab.Do("close")
	return slices.DeleteFunc(pagetest.Parts[view.Command](tab), func(c view.Command) bool { return c.Action != "best-run" })
}

func expectRecords(t *testing.T, tab *pagetest.Tab, want int) {
	t.Helper()
	if got := len(bestRuns(tab)); got != want {
		t.Errorf("%d runs are among the best, want %d", got, want)
	}
}

func TestTheEndingNamesTheResultWithPlayAgainFirst(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=5")
	tab.Type("5")
	tab.Reload()
	lose(tab)
	tab.Reads("Wave 1: a robot caught you.\nYour best so far!\n1 wreck|10\nScore|10", "\nPlay again\nSame waves")
	if len(tab.Results) != 1 || tab.Results[0].Game != "run" {
		t.Errorf("the host page was told %v", tab.Results)
	}
	tab.Do("again")
	expectHooks(t, tab, "turn", "0", "game", "run")
}

func TestTheTenBestAreKeptInOrderAndReplay(t *testing.T) {
	tab := pagetest.Open(t, "game=run")
	var scores []int
	for range 13 {
		lose(tab)
		scores = append(scores, tab.Match().World().(*run.World).Score())
		tab.Do("again")
	}
	slices.SortFunc(scores, func(a, b int) int { return b - a })
	tab.Reload()
	if got := bestRuns(tab); !slices.EqualFunc(got, scores[:10], func(c view.Command, score int) bool {
		return strings.HasSuffix(c.Label, fmt.Sprintf(", %d points", score))
	}) {
		t.Errorf("the best of %v are listed as %v", scores, got)
	}
	tab.Do("best-runs", "best-run")
	expectHooks(t, tab, "status", "lost", "score", fmt.Sprint(scores[0]))
	tab.Do("watch")
	expectHooks(t, tab, "turn", "0", "practice", "")
}

func TestPracticeIsMarkedForGoodAndSetsNoRecord(t *testing.T) {
	for _, help := range []string{"undo", "hint", "replay previous play-on", "restart redo", "restart replay next play-on"} {
		tab := pagetest.Open(t, "game=run&seed=5")
		tab.Type("55")
		expectHooks(t, tab, "practice", "")
		tab.Do(strings.Fields(help + " confirm")...)
		tab.Reload()
		expectHooks(t, tab, "practice", "true")
		tab.Do("restart", "redo", "restart")
		lose(tab)
		tab.Reads("Practice sets no record")
		expectRecords(t, tab, 0)
		tab.Do("retry")
		expectHooks(t, tab, "practice", "", "turn", "0")
	}
}

func TestLookingAtAReplayIsNoPractice(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=5")
	tab.Type("55")
	tab.Do("replay", "first", "done")
	lose(tab)
	expectRecords(t, tab, 1)
}

func TestASharedRunSetsNoRecordAndOffersItsSeed(t *testing.T) {
	theirs := pagetest.Open(t, "game=run&seed=5")
	lose(theirs)
	for _, link := range []string{theirs.Record().String(), "game=run&seed=5&moves=5"} {
		tab := pagetest.Open(t, link)
		tab.Reads("Shared run", "Same waves: beat "+tab.Hook("score"))
		lose(tab)
		expectRecords(t, tab, 0)
		score := tab.Hook("score")
		tab.Do("retry")
		tab.Reload()
		tab.Sees("game=run&seed=5")
		tab.Reads("To beat " + score)
		lose(tab)
		expectRecords(t, tab, 1)
	}
}

func TestAnEarlierLinkOfOnesOwnIsNoWayBack(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=5")
	tab.Type("55")
	tab.Go("game=run&seed=5&moves=5")
	lose(tab)
	expectRecords(t, tab, 0)
}

func TestOnlyTheFirstTryAtTheDailyRunCounts(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Do("ways", "daily-run")
	tab.Sees("game=run&seed=daily-2031-05-05")
	tab.Reads("First try")
	lose(tab)
	first := tab.Hook("score")
	tab.Do("retry", "teleport")
	lose(tab)
	tab.Reads("Only your first try counts for the day: " + first + " points")
	tab.Do("share-daily")
	if want := "RobotWars Run 2031-05-05\nWave 1, " + first + " points\nStreak: 1 day\n"; !strings.HasPrefix(tab.Clipboard, want) || strings.Contains(tab.Clipboard, "moves") {
		t.Errorf("shared %q, want %q and a link to the start", tab.Clipboard, want)
	}
	pagetest.Open(t, tab.Clipboard[strings.Index(tab.Clipboard, "#")+1:]).Reads("To beat " + first)
}

func TestRestartIsNoRehearsalForTheFirstTry(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Do("ways", "daily-run", "teleport", "restart", "confirm")
	tab.Reads("Later try", "Only your first try counts")
	tab.Type("5")
	tab.Do("ways")
	tab.Reads("today has no result")
	tab.Do("close")
	tab.Go("game=run&seed=daily-2031-05-05&moves=t")
	lose(tab)
	tab.Reads("Only your first try counts")
	expectRecords(t, tab, 1)
}

func TestAStreakNeedsACleanFirstTryEachDay(t *testing.T) {
	tab := pagetest.Open(t, "")
	for _, day := range []struct{ first, want string }{
		{"", "Streak: 1 day"}, {"", "Streak: 2 days"}, {"teleport restart confirm", "Only your first try"},
		{"", "Streak: 1 day"}, {"hint confirm", "Practice sets no record"},
	} {
		tab.Browser.Time = tab.Browser.Time.Add(24 * time.Hour)
		tab.Do("ways", "daily-run")
		tab.Do(strings.Fields(day.first)...)
		lose(tab)
		tab.Reads(day.want)
	}
	tab.Go("game=run&seed=daily-2031-05-01")
	lose(tab)
	tab.Reads("Its day is over")
}
