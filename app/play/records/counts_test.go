package records_test

import (
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/editor"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/saves"
)

// stayUntilCaught ends the runs of these tests in their first wave.
func stayUntilCaught(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	for range 20 {
		if tab.Match().Playing() {
			tab.Type("5")
		}
	}
	if tab.Match().Playing() {
		t.Fatalf("%s goes on", tab.Record())
	}
	tab.Browser.Wait(time.Second)
}

func paste(tab *pagetest.Tab, fragment string) { tab.Drop("game.txt", tab.Link("#"+fragment).File()) }

func TestKeysAskBeforeAForfeit(t *testing.T) {
	for _, key := range []string{"u", "h"} {
		tab := pagetest.Open(t, "game=run&seed=daily-2031-05-05")
		tab.Type("5" + key)
		tab.Reads("You give up your one try")
		tab.Press("Escape")
		tab.Reads("First try")
		tab.Type(key)
		tab.Do("confirm", "ways")
		tab.Reads("today has no result")
	}
}

func TestAFriendsDailyGameCountsForItsOwnDay(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=daily-2031-05-06&beat=500")
	stayUntilCaught(t, tab)
	tab.Reads("It counts for 2031-05-06")
	tab.Go("game=run&seed=daily-2031-05-05")
	stayUntilCaught(t, tab)
	tab.Browser.Sleep(24 * time.Hour)
	tab.Do("ways")
	tab.Reads("Today · Wave 1", "Streak: 2 days", "Share my score")
}

func TestAGameOfADayToComeUsesNoTryAndAddsToNoStreak(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=daily-2031-05-07")
	tab.Reads("Early try")
	tab.Type("5")
	tab.Browser.Sleep(48 * time.Hour)
	stayUntilCaught(t, tab)
	tab.Reads("too early, so it adds to no streak")
	tab.Do("ways", "daily-run")
	tab.Reads("First try")
}

func TestTheCardFollowsTheFirstTryAfterAnotherDeviceHasGivenUp(t *testing.T) {
	other := pagetest.Open(t, "game=run&seed=daily-2031-05-05")
	other.Do("teleport", "undo", "confirm")
	tab := pagetest.Open(t, "game=run&seed=daily-2031-05-05")
	tab.Browser.Sleep(time.Hour)
	tab.Type("5")
	tab.Restore(other.Backup())
	tab.Do("ways")
	tab.Reads("Go on with your first try")
	tab.Do("daily-run")
	stayUntilCaught(t, tab)
	tab.Reads("Streak: 1 day")
}

func TestADeletedFirstTryIsNotOffered(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=daily-2031-05-05")
	tab.Type("5")
	tab.Go("")
	tab.Do("saved", "delete", "close", "ways")
	tab.Reads("today has no result")
	if tab.Do("daily-run"); tab.Shows("first-try") {
		t.Errorf("the page says\n%s", tab.Text())
	}
}

func TestAFriendsChallengeGoesOnWithTheFirstTry(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=daily-2031-05-05")
	tab.Type("5")
	tab.Go("game=run&seed=daily-2031-05-05&moves=w")
	tab.Do("retry")
	tab.Sees("game=run&seed=daily-2031-05-05&moves=5")
	tab.Reads("To beat")
}

func TestADailyGameGoesOnWhateverLeadsToIt(t *testing.T) {
	for action, start := range map[string]string{
		"daily-run":     "game=run&seed=daily-2031-05-05&beat=10",
		"daily-dungeon": "game=rogue&v=2&seed=daily-2031-05-05",
		"daily":         "game=robots&seed=daily-2031-05-05-2",
	} {
		tab := pagetest.Open(t, start)
		tab.Type("5")
		tab.Go("")
		tab.Do("ways", action)
		tab.Sees(start + "&moves=5")
		tab.Type("5")
		tab.Browser.Open(start).Sees(start + "&moves=55")
	}
}

func TestTheEditorMakesADarkDungeonPractice(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&v=2&seed=1")
	tab.Type("5")
	tab.Do("edit", "refuse")
	tab.Go("game=rogue&v=2&seed=1&edit=1")
	tab.Do("confirm")
	underDraft := pagetest.Open(t, pagetest.Larder+"&edit=1")
	underDraft.Do("clear")
	underDraft.Go("game=rogue&v=2&seed=1")
	underDraft.Type("5")
	underDraft.OpenSaved("Draft")
	underDraft.Do("from-game", "confirm")
	unplayed := pagetest.Open(t, "game=rogue")
	unplayed.Do("edit")
	for _, tab := range []*pagetest.Tab{tab, underDraft, unplayed} {
		tab.Page.Screens.Pop()
		tab.Reads("\nPractice")
	}
}

func TestADraftThatCannotBeReadShowsNoDarkDungeon(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&v=2&seed=1")
	tab.Type("5")
	unreadable := tab.Link("#game=rogue&v=2&board=99+99/@")
	editor.OpenDraft(tab.Page, saves.Save{Link: unreadable})
	tab.Browser.Settle()
	tab.Alerts("The draft cannot be opened")
	if tab.Page.Screens.Subject().Editing {
		t.Error("the editor shows the whole level")
	}
}

func TestAPastedRunSaysThatItSetsNoRecord(t *testing.T) {
	tab := pagetest.Open(t, "")
	paste(tab, "game=run&seed=5&moves=5")
	tab.Reads("Shared run", "sets no record")
	tab.Reload()
	tab.Reads("sets no record")
}

func TestUndoAndRedoAfterTheEndLeaveTheRecord(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=daily-2031-05-05")
	stayUntilCaught(t, tab)
	tab.Do("undo", "redo")
	tab.Browser.Wait(time.Second)
	tab.Reads("Your best so far!", "Streak: 1 day")
	if strings.Contains(tab.Text(), "no record") {
		t.Errorf("the page says\n%s", tab.Text())
	}
}

func TestSomebodyElsesWinSolvesNoPuzzle(t *testing.T) {
	theirs := pagetest.Open(t, "")
	theirs.Do("puzzles", "puzzle")
	moves := theirs.Win()
	for _, open := range []func(*pagetest.Tab, string){paste, func(tab *pagetest.Tab, to string) { tab.Go(to) }} {
		tab := pagetest.Open(t, "")
		open(tab, theirs.Record().String())
		tab.Do("replay", "first", "last", "done", "restart", "redo", "redo")
		tab.Reload()
		tab.Do("undo")
		tab.Type(moves[tab.Match().Turn():])
		tab.Reads("does not count")
		tab.Do("puzzles")
		tab.Reads("0 of 12 solved")
		tab.Do("close", "retry")
		tab.Type(moves)
		tab.Do("puzzles")
		tab.Reads("1 of 12 solved")
	}
}

func TestTheDailyBoardsCardHasTheResultAndSharesIt(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Do("ways", "daily")
	tab.Win()
	tab.Go("")
	tab.Do("ways")
	tab.Reads("Today · Perfect", "Streak: 1 day")
	tab.Do("share-daily")
	text, address, _ := strings.Cut(tab.Clipboard, "#")
	if !strings.HasPrefix(text, "RobotWars 2031-05-05\nPerfect") || strings.Contains(address, "moves") {
		t.Errorf("shared %q", tab.Clipboard)
	}
	pagetest.Open(t, address).Sees("seed=daily-2031-05-05-2")
}

func TestClassicLeavesThePlayersSettingsOnOffer(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Do("settings")
	tab.Fill("Width", "9")
	tab.Do("deal", "ways", "classic-game", "ways", "classic-game")
	tab.Reload()
	for _, way := range []struct{ action, size string }{{"own-settings", "9x12"}, {"classic-game", ""}} {
		tab.Do("ways", way.action, "new")
		if got := tab.Record().Setup["size"]; got != way.size {
			t.Errorf("%s deals the size %q", way.action, got)
		}
	}
}

func TestAGamesTabLeadsToThePlayersOwnGame(t *testing.T) {
	tab := pagetest.Open(t, "game=run&seed=5")
	tab.Type("5")
	for _, detour := range []func(){
		func() { tab.Do("ways", "daily-run"); tab.Type("5") },
		func() { tab.Do("ways", "daily-run"); stayUntilCaught(t, tab) },
		func() { tab.Do("best-runs", "best-run") },
		func() { tab.Go("game=run&seed=6&moves=5&replay=1") },
		func() { tab.Go("game=run&seed=daily-2031-05-05&beat=1"); stayUntilCaught(t, tab) },
		func() { tab.Do("replay", "first") },
	} {
		detour()
		tab.Do("run")
		tab.Sees("game=run&seed=5&moves=5")
	}

	tab.Go(pagetest.Sheltered)
	tab.Go("seed=3")
	tab.Type("5")
	tab.Do("puzzles", "puzzle", "game-robots")
	tab.Sees("seed=3&moves=5")
}

func TestAnOlderBackupTakesBackNeitherClassicNorTheUsualKeys(t *testing.T) {
	tab := pagetest.Open(t, "")
	tab.Do("settings")
	tab.Fill("Width", "9")
	tab.Do("deal", "keys", "vi-keys", "close")
	older := tab.Backup()
	tab.Do("ways", "classic-game", "keys", "reset-keys", "close")
	tab.Restore(older, "nothing new")

	next := tab.Browser.Open("")
	if next.Do("new"); next.Record().Setup["size"] != "" || next.Match().KeyOf("undo") != "U" {
		t.Errorf("%s is dealt, and Undo has %s", next.Record(), next.Match().KeyOf("undo"))
	}
	next.Do("ways")
	next.Reads("Your settings")
}

func TestAnotherSeedOfTheDayIsNoDailyBoard(t *testing.T) {
	tab := pagetest.Open(t, "game=robots&seed=daily-2031-05-05-3&daily=2031-05-05")
	stayUntilCaught(t, tab)
	if tab.Shows("share-daily") {
		t.Errorf("%s is taken for the daily board", tab.Record())
	}
}
