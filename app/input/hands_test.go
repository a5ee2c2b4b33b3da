package input_test

import (
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/engine/grid"
)

func TestRestOfADoubleClickCountsOnlyOnTheSameThing(t *testing.T) {
	var clicks input.Clicks
	for i, click := range []struct {
		number       int
		target       string
		once, counts bool
	}{
		{1, "puzzle", false, true}, {2, "board", false, false}, {3, "board", false, false}, {1, "board", false, true},
		{1, "undo", false, true}, {2, "undo", false, true}, {3, "undo", false, true},
		{1, "new", true, true}, {2, "new", true, false}, {3, "new", true, true}, {0, "by keys", true, true},
	} {
		if got := clicks.Counts(input.Hit{Number: click.number, Target: click.target, Once: click.once}); got != click.counts {
			t.Errorf("click %d, %+v, counts: %v", i, click, got)
		}
	}
}

func hold(tab *pagetest.Tab, code, typed string) {
	for i := range 5 {
		tab.PressKey(input.Key{Code: code, Typed: typed, Repeat: i > 0})
	}
}

func TestKeyThatIsHeldForAChoiceDoesNotWalkAfterIt(t *testing.T) {
	const game = "game=rogue&board=@C!/.../.../...&moves=6ga6ga"
	tab := pagetest.Open(t, game)
	hold(tab, "KeyX", "x")
	hold(tab, "Digit2", "2")
	tab.Sees(game + "db")
	tab.Browser.Wait(2 * time.Second)
	hold(tab, "Digit2", "2")
	tab.ExpectMarked("player", grid.Pt(2, 3))
}

func TestModifierAloneMeansNothing(t *testing.T) {
	for _, typed := range []string{"Shift", "Control", "Meta", "CapsLock"} {
		if intent, ours := input.Read(input.Key{Typed: typed}, nil); ours {
			t.Errorf("%s means %+v", typed, intent)
		}
	}
}

func TestFingerHoldsOnlyOnceItHasRested(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Quiet)
	tab.Point(input.FingerMove, 3, 3)
	tab.Point(input.FingerDown, 3, 3)
	if tab.Page.Holding() {
		t.Error("it holds at once")
	}
	tab.Point(input.FingerUp, 3, 3)
	tab.Hold(3, 3)
	tab.Point(input.FingerMove, 4, 3)
	tab.Point(input.FingerUp, 4, 3)
	tab.Hold(4, 3)
	tab.Point(input.Leave, 0, 0)
	tab.Point(input.FingerTaken, 0, 0)
	tab.Sees(pagetest.Quiet + "&moves=6")
}
