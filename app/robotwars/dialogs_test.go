package robotwars_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
)

func expectDeal(t *testing.T, tab *pagetest.Tab, want robots.Settings) {
	t.Helper()
	for kind, count := range map[string]int{"robot": want.Robots, "diagonal": want.Diagonal, "fast": want.Fast, "scrap": want.Scrap, "wall": want.Walls} {
		if got := len(tab.Marked(kind)); got != count {
			t.Errorf("%+v dealt %d of %s", want, got, kind)
		}
	}
	if board := tab.Page.View().Scene.Squares; board.Width() != want.Width || board.Height() != want.Height || (tab.Hook("mover") == "") != (want.Mode == robots.Solo) {
		t.Errorf("%+v dealt %s", want, tab.Record())
	}
}

func TestClosingTheSettingsLeavesTheGameAsItWas(t *testing.T) {
	tab := pagetest.Open(t, parOfFive+"&moves=7")
	tab.Do("settings")
	tab.Choose("Big field")
	tab.Press("n", "u", "w", "Escape", " ")
	tab.Sees(parOfFive + "&moves=75")
}

func TestEachPresetDealsItsGame(t *testing.T) {
	tab := pagetest.Open(t, twoStaysWin)
	for _, preset := range robots.Presets() {
		tab.Do("settings")
		tab.Choose(preset.Name)
		tab.Do("deal")
		expectDeal(t, tab, preset.Settings)
		if fair := tab.Match().Link().Fair(); fair != preset.Fair {
			t.Errorf("%s is fair: %v", preset.Name, fair)
		}
	}
}

func TestSettingsThatDoNotFitAreRefusedWithTheReason(t *testing.T) {
	tab := pagetest.Open(t, parOfFive)
	tab.Do("settings")
	for _, field := range []struct{ label, bad, reason, good string }{
		{"Width", "81", "3 to 80", "7"},
		{"Height", " ", "Give a value for height", "6"},
		{"Robots", "0", "at least one robot", "2"},
		{"Scrap", "40", "do not fit", "5"},
		{"Walls", "-1", "whole number", "1"},
		{"Portals", "9.9", "9.9", "2.3,5.5"},
	} {
		tab.Fill(field.label, field.bad)
		tab.Do("deal")
		tab.Reads(field.reason)
		tab.Fill(field.label, field.good)
	}
	tab.Tick("Two, together")
	tab.Tick("sure win")
	tab.Do("deal", "new")
	expectDeal(t, tab, robots.Settings{Width: 7, Height: 6, Robots: 2, Scrap: 5, Walls: 1, Mode: robots.Coop})
	tab.ExpectMarked("portal", grid.Pt(2, 3), grid.Pt(5, 5))
}

func TestDailyBoardIsThatOfTheDateAndItsScoreSpoilsNothing(t *testing.T) {
	seed, err := puzzles.Daily(2031, 5, 5, engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	tab := pagetest.Open(t, parOfFive)
	tab.Do("puzzles", "daily")
	tab.Sees("seed=" + seed)
	followHints(t, tab)
	tab.Do("share-daily")
	for _, want := range []string{"2031-05-05", "moves, exactly par", "hints", "seed=" + seed} {
		if !strings.Contains(tab.Clipboard, want) || strings.Contains(tab.Clipboard, "moves=") {
			t.Errorf("the score lacks %q, or gives the moves away:\n%s", want, tab.Clipboard)
		}
	}

	tab.Do("close", "retry")
	tab.Type("5")
	tab.Go("")
	tab.Do("puzzles", "daily", "best")
	tab.Go(tab.Link(tab.Clipboard).String())
	tab.Reads("You win!")
}

func TestEachPuzzleIsListedWithItsPicture(t *testing.T) {
	tab := pagetest.Open(t, parOfFive)
	tab.Do("puzzles")
	pictures := 0
	for _, c := range pagetest.Parts[view.Command](tab) {
		if c.Action == "puzzle" && c.Board != nil && len(c.Board.Pieces) > 1 {
			pictures++
		}
	}
	if pictures != len(puzzles.Ladder()) {
		t.Errorf("%d puzzles have a picture", pictures)
	}
}

func TestLadderRemembersWhatWasSolved(t *testing.T) {
	ladder := puzzles.Ladder()
	tab := pagetest.Open(t, parOfFive)
	tab.Do("puzzles")
	tab.Reads("0 of 12 solved")
	tab.Choose("1. " + ladder[0].Title)
	tab.Hears(ladder[0].Lesson)
	followHints(t, tab)
	tab.Do("next-puzzle")
	tab.Reload()
	tab.Sees("board=" + url.QueryEscape(ladder[1].Board))
	tab.Do("puzzles")
	tab.Reads("1 of 12 solved", "won in 3")
	tab.Choose("12. ")
	followHints(t, tab)
	tab.Choose("All puzzles")
	tab.Reads("2 of 12 solved")
}

func TestSettingsKeepTheirEditsAndDealOnEnter(t *testing.T) {
	tab := pagetest.Open(t, parOfFive)
	enter := input.Key{Typed: "Enter", Focus: input.Focus{Types: true, InForm: true}}
	tab.Do("settings")
	tab.Fill("Width", "99")
	tab.PressKey(enter)
	tab.Fill("Width", "9")
	tab.Do("close", "settings")
	tab.PressKey(enter)
	want := robots.Classic()
	want.Width = 9
	expectDeal(t, tab, want)
}

func TestDailyBoardCountsTriesAndFollowsTheCalendar(t *testing.T) {
	tab := pagetest.Open(t, parOfFive)
	tab.Do("ways", "daily", "restart")
	followHints(t, tab)
	win := tab.Record().Moves

	tab = pagetest.Open(t, parOfFive)
	tab.Do("ways", "daily")
	tab.Type("5")
	tab.Do("restart")
	tab.Reload()
	tab.Type(win)
	tab.Do("share-daily", "close")
	if !strings.Contains(tab.Clipboard, "exactly par, in 2 tries.") || strings.Contains(tab.Clipboard, "Perfect") {
		t.Errorf("the score is\n%s", tab.Clipboard)
	}

	tab.Browser.Time = tab.Browser.Time.Add(13 * time.Hour)
	tab.Do("ways", "daily")
	tab.Reads("Daily board, 2031-05-06")
}

func TestPuzzleKeepsItsLessonAndIsResumedUntilItEnds(t *testing.T) {
	tab := pagetest.Open(t, parOfFive)
	tab.Do("ways", "puzzles", "puzzle")
	tab.Type("5")
	half := tab.Record().String()
	tab.Do("new", "puzzles", "puzzle")
	tab.Sees(half)
	for tab.Hook("status") == "playing" {
		tab.Type("5")
	}
	tab.Reads(puzzles.Ladder()[0].Lesson, "Game over", "A robot caught you.")
	if first := tab.Ending()[0]; first != "retry" {
		t.Errorf("%s comes first", first)
	}
	tab.Do("puzzles", "puzzle")
	tab.Sees("board=" + url.QueryEscape(puzzles.Ladder()[0].Board))
}

func TestNewGameKeepsATitleUnlessThatNamesTheBoard(t *testing.T) {
	tab := pagetest.Open(t, twoStaysWin+"&title=Week+3")
	tab.Do("new", "new")
	tab.Reads("Week 3")
	for _, way := range [][]string{{"daily"}, {"puzzles", "puzzle"}} {
		tab.Do(slices.Concat([]string{"ways"}, way, []string{"new"})...)
		if title := tab.Page.View().Caption; title != "" {
			t.Errorf("after %v the title is %q", way, title)
		}
	}
}

func TestEveryWayToPlayIsOneTapAwayFromTheOtherGameToo(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Larder)
	tab.Resize(360, 640)
	for name, want := range map[string]string{"Two players: Co-op": "coop", "Two players: Versus": "versus", "Classic": ""} {
		tab.Do("ways")
		tab.Reads("Daily board", "Puzzles", "Dungeon", "Maps")
		tab.Choose(name)
		if record := tab.Record(); record.Setup["mode"] != want || record.Game.Name() != "robots" {
			t.Errorf("%s deals %s", name, record)
		}
		tab.Do("ways", "dungeon")
	}
}
