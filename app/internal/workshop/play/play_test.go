package play_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/workshop"
	"robotworld/engine/exercises/game"
	"robotworld/engine/grid"
)

// Deals to put at the end of a program.
const (
	quiet = "\ndef deal(width, height, choose):\n    return ['O....', '.@...', '.....']\n"
	// cornered is won by a stay, and lost by a step to the right.
	cornered = "\ndef deal(width, height, choose):\n    return ['O....', '.@*R.', '.....']\n"
)

// model returns a right program, with one text in place of another.
func model(t *testing.T, old, replacement string) string {
	t.Helper()
	code, err := os.ReadFile("../../../../engine/exercises/game/testdata/sets.py")
	if err != nil || !strings.Contains(string(code), old) {
		t.Fatalf("the model answer lacks %q (%v)", old, err)
	}
	return strings.Replace(string(code), old, replacement, 1)
}

func startPlaying(t *testing.T, step int, code string) *pagetest.Tab {
	t.Helper()
	browser := pagetest.NewBrowser(t)
	browser.Tools = workshop.ForStudents
	tab := browser.Open("workshop=robotwars-" + strconv.Itoa(step))
	tab.Drop("robotwars.py", code)
	tab.Do("play-code")
	return tab
}

func expectHooks(t *testing.T, tab *pagetest.Tab, turn, status string) {
	t.Helper()
	if tab.Hook("game") != "robots" || tab.Hook("turn") != turn || tab.Hook("status") != status {
		t.Errorf("the board has %v, want turn %s and %s", tab.Scene().Hooks, turn, status)
	}
}

func TestTheBoardHoldsWhatTheStepHasTaught(t *testing.T) {
	kinds := []string{"player", "portal", "robot", "scrap", "wall", "diagonal", "player2"}
	for step, counts := range map[int]string{1: "1000000", 2: "1400000", 3: "1433000", 8: "1433411"} {
		tab := startPlaying(t, step, model(t, "", ""))
		var digits []string
		for _, kind := range kinds {
			digits = append(digits, strconv.Itoa(len(tab.Marked(kind))))
		}
		got := strings.Join(digits, "")
		first := tab.Position()
		tab.Do("new")
		if got != counts || tab.Scene().Squares.Width() != 12 || tab.Position() == first {
			t.Errorf("step %d has %s of %v, want %s and another board after New game", step, got, kinds, counts)
		}
	}
}

func TestKeysClicksAndFingersMove(t *testing.T) {
	tab := startPlaying(t, 3, model(t, "", "")+quiet)
	tab.Press("d")
	tab.ExpectMarked("player", grid.Pt(2, 1))
	tab.Click(3, 2)
	tab.Tap(4, 1)
	tab.Hold(4, 0)
	tab.ExpectMarked("aim", grid.Pt(4, 0))
	tab.Point(input.FingerUp, 4, 0)
	tab.Hears("move(0, -1)", "(4, 0)")
	tab.Click(1, 0)
	tab.Hears("refused move(-3, 0)")
	tab.ExpectMarked("player", grid.Pt(4, 0))
	expectHooks(t, tab, "4", "playing")
}

func TestAGameIsWonLostAndTakenBack(t *testing.T) {
	tab := startPlaying(t, 5, model(t, "", "")+cornered)
	start := tab.Position()
	tab.Press("d")
	expectHooks(t, tab, "1", "lost")
	tab.Press("s")
	tab.Hears("refused", "You lose")
	tab.Do("undo")
	expectHooks(t, tab, "0", "playing")
	tab.Press("s")
	tab.Hears("You win")
	expectHooks(t, tab, "1", "won")
	tab.Do("restart")
	if tab.Position() != start {
		t.Errorf("Restart shows %s", tab.Position())
	}
}

func TestUndoKeepsWhereAPortalHasLed(t *testing.T) {
	for _, picker := range []string{"self.choose", "__import__('random').choice"} {
		tab := startPlaying(t, 3, model(t, "self.choose(empty)", picker+"(empty)")+quiet)
		tab.Press("q")
		landed := tab.Position()
		tab.Press("s", "u")
		if tab.Position() != landed {
			t.Errorf("with %s, Undo shows %s, want %s", picker, tab.Position(), landed)
		}
	}
}

func TestAGameWithOtherRulesIsPlayedAsItIs(t *testing.T) {
	tab := startPlaying(t, 5, model(t, "abs(dx) > 1 or abs(dy) > 1", "False")+quiet)
	tab.Click(4, 2)
	tab.ExpectMarked("player", grid.Pt(4, 2))
	tab.Hears("Turn 1: move(3, 1)")
}

func TestKeysWaitForTheCode(t *testing.T) {
	tab := startPlaying(t, 3, model(t, "", "")+quiet)
	tab.Held = true
	tab.Type("ddxu")
	tab.Click(4, 0)
	expectHooks(t, tab, "0", "playing")
	tab.Held = false
	tab.Browser.Settle()
	tab.ExpectMarked("player", grid.Pt(4, 0))
	expectHooks(t, tab, "3", "playing")
}

func TestAnErrorShowsItsLineAndTheGameGoesOn(t *testing.T) {
	const last = "self.move_robots(self.players[self.turn])"
	troubles := map[string]string{"1 / dy": "ZeroDivisionError", "while dy == 0: pass": "too many steps"}
	for trouble, words := range troubles {
		code := model(t, last, "print('moved by', dx, dy)\n        "+trouble) + cornered
		before, _, _ := strings.Cut(code, trouble)
		tab := startPlaying(t, 4, code)
		tab.Press("x", "d")
		tab.Reads(words, "Line "+strconv.Itoa(strings.Count(before, "\n")+1), "moved by 0 1\nmoved by 1 0")
		tab.ExpectMarked("player", grid.Pt(1, 2))
		tab.Press("w")
		tab.ExpectMarked("player", grid.Pt(1, 1))
		if strings.Contains(tab.Text(), words) {
			t.Errorf("%q still shows", words)
		}
	}
}

func TestTheStartingCodeIsToldWhereToBegin(t *testing.T) {
	for step, words := range map[int]string{1: "keep the board in", 3: "build a board of dots"} {
		tab := startPlaying(t, step, game.File.Start)
		tab.Press("d", "u")
		tab.Reads("Begin here", words)
		if tab.Scene() != nil {
			t.Errorf("step %d shows a board", step)
		}
	}
}

func TestTwoPlayersTakeTurnsAndLeavingEndsTheBox(t *testing.T) {
	tab := startPlaying(t, 8, model(t, "self.move_robots(self.players[self.turn])", "pass"))
	tab.Press("s")
	second := tab.Marked("player2")[0]
	tab.ExpectMarked("mover", second)
	tab.Click(second.X, second.Y)
	tab.Hears("Turn 2: move(0, 0)", "Player 1")
	tab.Do("leave-stage")
	if tab.OpenBoxes != 0 {
		t.Errorf("%d boxes are open", tab.OpenBoxes)
	}
}
