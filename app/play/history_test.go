package play_test

import (
	"strings"
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

const (
	quiet     = pagetest.Quiet
	sheltered = pagetest.Sheltered
)

func TestUndoRedoAndRestartReachEveryTurn(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("uy")
	tab.Hears("nothing to redo")
	tab.Type("263")
	for _, step := range []struct{ action, moves string }{
		{"undo", "26"}, {"undo", "2"}, {"redo", "26"}, {"restart", ""}, {"redo", "2"}, {"redo", "26"}, {"undo", "2"},
	} {
		tab.Do(step.action)
		tab.Sees(quiet + "&moves=" + step.moves)
	}
	tab.Reload()
	tab.PressKey(input.Key{Typed: "y", Control: true})
	tab.Sees(quiet + "&moves=26")
	tab.PressKey(input.Key{Typed: "z", Control: true})
	tab.Type("8y")
	tab.Sees(quiet + "&moves=28")
}

func TestUndoTakesBackAnEnding(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&moves=6")
	tab.Type("5")
	tab.Hears("The game is over")
	tab.Type("u555")
	tab.Reads("You win!")
}

func TestUndoCannotRollAPortalAgain(t *testing.T) {
	const besidePortal = "seed=1&board=O@...../......./......./......R"
	tab := pagetest.Open(t, besidePortal)
	tab.Type("4u5u2u4")
	tab.Sees(besidePortal + "&moves=4")
}

func TestOnlyAFewMovesThatWereTakenBackAreDropped(t *testing.T) {
	long := strings.Repeat("5", 12)
	for keys, want := range map[string][]string{
		"263uu8":                             {"At turn 2"},
		long + strings.Repeat("u", 10) + "8": {"At turn 3"},
		long + strings.Repeat("u", 11) + "8": {"At turn 2", "At turn 1, with more to redo"},
	} {
		tab := pagetest.Open(t, quiet)
		tab.Type(keys)
		tab.ExpectSaved(want...)
	}
}

func TestRestartKeepsTheEarlierTry(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("263")
	tab.Do("restart", "restart")
	tab.ExpectSaved("At turn 3")
	tab.Reload()
	tab.Sees(quiet)
	tab.Type("yyu8")
	tab.ExpectSaved("At turn 2", "At turn 3")
}

func TestKeysSteerAReplayAndPlayNoMove(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("2638")
	tab.Do("replay")
	for _, step := range []struct{ key, moves string }{
		{"ArrowLeft", "263"}, {"ArrowUp", "26"}, {"Home", ""}, {"a", ""}, {"d", "2"}, {"ArrowDown", "26"}, {"u", "2"}, {"y", "26"},
		{"End", "2638"}, {"6", "2638"}, {"7", "263"}, {"Home", ""}, {" ", "2"},
	} {
		tab.Press(step.key)
		tab.Sees(quiet + "&moves=" + step.moves)
	}
	tab.Browser.Wait(600 * time.Millisecond)
	tab.Press(" ")
	tab.Browser.Wait(2 * time.Second)
	tab.Click(4, 3)
	tab.Hears("This is a replay")
	tab.Sees(quiet + "&moves=26")

	tab.Browser.AfterPowerCut().Open(quiet).Sees(quiet + "&moves=2638")
	tab.Press("Escape", "5")
	tab.Sees(quiet + "&moves=26385")
}

func TestReplayButtonsGoThroughTheGameAndBack(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&moves=2638")
	tab.Do("replay")
	tab.Fill("Turn 4 of 4", "2")
	tab.Sees(quiet + "&moves=26")
	for _, step := range []struct{ action, moves string }{
		{"last", "2638"}, {"previous", "263"}, {"playback", "2638"}, {"first", ""}, {"next", "2"}, {"done", "2638"},
	} {
		tab.Do(step.action)
		tab.Sees(quiet + "&moves=" + step.moves)
	}
}

func TestPlayingOnFromAReplayIsAChoiceAndKeepsTheLongerGame(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("2638")
	pagetest.Parts[view.Log](tab)[0].OnPick(1)
	tab.Do("play-on")
	tab.Type("8")
	tab.Reload()
	tab.Sees(quiet + "&moves=28")
	tab.ExpectSaved("At turn 2", "At turn 4")
	if undos := tab.Record().Undos; undos != 1 {
		t.Errorf("it counts as %d undos", undos)
	}
}

func TestReplayIsNoWayRoundALinkWithoutUndo(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&tools=")
	tab.Type("26un")
	tab.Do("replay", "previous")
	tab.Click(3, 3)
	tab.Hears("no undo")
	tab.Do("share")
	if tab.Shows("play-on") || tab.Link(tab.Clipboard).Record.Moves != "26" {
		t.Errorf("the replay gives an earlier position away: %s", tab.Clipboard)
	}
}

func TestLogLineLeadsToItsTurnAndItsExplanation(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&moves=555")
	tab.Do("explain")
	for _, event := range tab.Match().Session().Events() {
		tab.Reads(event.Explain())
	}
	pagetest.Parts[view.Log](tab)[0].OnPick(1)
	tab.Reads("Turn 1, explained", "robot at column 5, row 1 steps left")
	tab.ExpectMarked("ghost", grid.Pt(4, 0))
	tab.Do("first")
	tab.Reads("Nothing has moved yet")
}

func TestLogOfALongGameShowsItsLatestTurns(t *testing.T) {
	tab := pagetest.Open(t, quiet+"&moves="+strings.Repeat("5", 350))
	for _, first := range []int{201, 101} {
		if lines := pagetest.Parts[view.Log](tab)[0].Lines; lines[0].Turn != first || lines[len(lines)-1].Turn != 350 {
			t.Errorf("the log goes from %v to %v", lines[0], lines[len(lines)-1])
		}
		tab.Do("earlier")
	}
}

func TestBestResultStaysWithItsLink(t *testing.T) {
	const game = "board=@.*..R/....../......&title=Week+3"
	tab := pagetest.Open(t, game)
	tab.Type("6555")
	tab.Reads("You win!")
	for _, try := range []string{"5", "2555", "u2"} {
		tab.Do("restart")
		tab.Type(try)
		tab.Reload()
		tab.Reads("Your best: won in 3 turns.")
		tab.Do("best")
		if l := tab.Link(tab.Clipboard); l.Record.Moves != "655" || l.Title() != "Week 3" {
			t.Errorf("the best result is %s", l)
		}
	}
}

func TestWinStaysAfterUndoAndAnotherMove(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	tab.Type("555u2")
	tab.ExpectSaved("At turn 3", "Won at turn 3")
	tab.Type("u5")
	tab.OpenSaved("Won")
	if undos := tab.Record().Undos; undos != 0 {
		t.Errorf("the win that is listed took %d undos", undos)
	}
}
