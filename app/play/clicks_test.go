package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/engine/grid"
)

// A step right or down-right is fatal here, and a stay wrecks the upper robot.
const marked = "board=...../@.*R./..R../....."

func TestHoldingPreviewsSlidingChangesAndLiftingPlays(t *testing.T) {
	tab := pagetest.Open(t, marked)
	tab.Hold(0, 1)
	tab.ExpectMarked("aim", grid.Pt(0, 1))
	tab.ExpectMarked("ghost", grid.Pt(1, 1), grid.Pt(2, 1))
	tab.Hears("wrecks 1 robot", "Lift to play")
	tab.Point(input.FingerMove, 1, 1)
	tab.Hears("fatal")
	tab.Point(input.Leave, 0, 0)
	tab.ExpectMarked("aim")
	tab.Hears("No move")
	tab.Point(input.FingerMove, 0, 0)
	tab.ExpectMarked("aim", grid.Pt(0, 0))
	tab.Sees(marked)
	tab.Point(input.FingerUp, 0, 0)
	tab.Sees(marked + "&moves=8")
	tab.ExpectMarked("aim")
}

func TestFingerThatSlidesOffOrScrollsPlaysNothing(t *testing.T) {
	for name, gestures := range map[string][]input.Gesture{
		"off the moves": {input.FingerMove, input.FingerUp}, "off the board": {input.Leave, input.FingerUp}, "interrupted": {input.FingerTaken},
		"a second finger": {input.FingerDown, input.FingerUp},
	} {
		tab := pagetest.Open(t, marked)
		tab.Hold(0, 0)
		for _, gesture := range gestures {
			tab.Point(gesture, 4, 3)
		}
		if tab.Hook("turn") != "0" || tab.Marked("aim") != nil || tab.Page.Holding() {
			t.Errorf("%s: the game is %s", name, tab.Record())
		}
	}
	tab := pagetest.Open(t, marked)
	tab.Point(input.FingerDown, 0, 0)
	tab.Point(input.FingerTaken, 0, 0)
	tab.Browser.Wait(time.Second)
	tab.ExpectMarked("aim")
	tab.Tap(0, 0)
	tab.Sees(marked + "&moves=8")
}

func TestHoldingGivesNothingAwayWithoutPreview(t *testing.T) {
	tab := pagetest.Open(t, marked+"&tools=undo")
	tab.Do("tap-twice", "close")
	tab.Hold(1, 1)
	if strings.Contains(tab.Page.View().Status, "fatal") || tab.Marked("aim") != nil || tab.Marked("ghost") != nil {
		t.Errorf("it says %q", tab.Page.View().Status)
	}
}

func TestFirstTapCanBeMadeToPreview(t *testing.T) {
	tab := pagetest.Open(t, marked)
	tab.Do("tap-twice", "close")
	tab.Tap(1, 1)
	tab.Hears("fatal", "Tap again")
	tab.Tap(0, 0)
	tab.ExpectMarked("aim", grid.Pt(0, 0))
	tab.Tap(0, 0)
	tab.Tap(0, 0)
	tab.Sees(marked + "&moves=8")
	tab.Click(0, 1) // a mouse has hovered already
	tab.Sees(marked + "&moves=82")
}

func TestFatalMoveIsAskedAboutOnlyWhileASafeOneExists(t *testing.T) {
	tab := pagetest.Open(t, marked)
	tab.Do("ask-fatal", "close")
	tab.Click(1, 1)
	tab.Do("refuse")
	tab.Type("6")
	tab.Sees(marked)
	tab.Do("confirm")
	tab.Sees(marked + "&moves=6")
	for _, game := range []string{"board=RRR/R@R/RRR", marked + "&tools=undo"} {
		tab.Go(game)
		tab.Type("6")
		tab.Sees(game + "&moves=6")
	}
}

func TestNewcomerByTouchIsToldOnceHowToPreview(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Phone = true
	tab := b.Open(quiet)
	tab.Hears("Press and hold")
	tab.Tap(3, 3)
	tab.Do("new")
	if status := tab.Page.View().Status + pagetest.Open(t, quiet).Page.View().Status; strings.Contains(status, "hold") {
		t.Errorf("it says %q", status)
	}
}

func TestDoubleClickIsOneActionButQuickClicksThatAreMeantAllCount(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	var moves strings.Builder
	for _, series := range []struct {
		x, clicks int
		byFinger  bool
		plays     string
	}{{4, 2, false, "6"}, {4, 2, false, "5"}, {4, 3, false, "555"}, {5, 1, false, "6"}, {5, 1, false, "5"}, {4, 2, true, "4"}, {4, 2, true, "55"}} {
		for i := range series.clicks {
			tab.Page.Point(input.Pointing{Gesture: input.Click, At: grid.Pt(series.x, 3), Number: i + 1, ByFinger: series.byFinger})
		}
		moves.WriteString(series.plays)
		tab.Sees(quiet + "&moves=" + moves.String())
	}
}

func TestLookingAtOneselfCostsNothingAndLookLastsByTouch(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Press("l", "Enter", "l", "l")
	tab.Tap(3, 3)
	tab.Sees(quiet)
	for _, x := range []int{4, 4, 5} {
		tab.Tap(x, 3)
	}
	tab.Sees(quiet + "&moves=6")
	tab.ExpectMarked("cursor", grid.Pt(5, 3))
}

func TestBoardThatWasSetIsTriedAgainBeforeItIsLeft(t *testing.T) {
	for fragment, want := range map[string]string{
		sheltered + "&moves=6":          "retry mistake again result",
		sheltered + "&moves=555":        "result retry again",
		"seed=3&title=Week+3&moves=6":   "retry mistake again result",
		"seed=3&moves=79961":            "again retry result",
		"seed=3&embed=1&tools=&moves=6": "retry result",
	} {
		if got := pagetest.Open(t, fragment).Ending(); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s offers %v, want %s", fragment, got, want)
		}
	}
}

func TestWholeMapIsOneKeyAwayWhereABoardMayScroll(t *testing.T) {
	for fragment, want := range map[string]string{"seed=1": ",", "seed=1&size=40x40&tools=": ",whole", "game=rogue": "close-up,whole"} {
		tab := pagetest.Open(t, fragment)
		before := tab.Page.View().Class
		tab.Type("m")
		if got := before + "," + tab.Page.View().Class; got != want {
			t.Errorf("%s goes through the classes %q", fragment, got)
		}
	}
}

func TestAQuickStepAndThenATapIsNoDoubleTap(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tap := func(x, number int) {
		tab.Page.Point(input.Pointing{Gesture: input.Click, At: grid.Pt(x, 3), Number: number, ByFinger: true})
	}
	tap(4, 1)
	tap(5, 2)
	tab.Sees(quiet + "&moves=66")
	tap(4, 1)
	tab.Type("4")
	tap(4, 2)
	tab.Sees(quiet + "&moves=66446")

	var clicks input.Clicks
	clicks.Counts(input.Hit{Number: 1, Target: "square", ByFinger: true})
	if !clicks.Counts(input.Hit{Number: 2, Target: "teleport", At: grid.Pt(0, 60), ByFinger: true, Once: true}) {
		t.Error("a tap on a button near the square is dropped")
	}
}

func TestEveryWayToAFatalMoveIsAskedAbout(t *testing.T) {
	const (
		run      = "game=run&board=....../.@R.../....../......"
		cornered = "game=run&board=@R.../RR.../...../....."
		// The player has a carrot in his pack and a sword underfoot, and a spider comes.
		rogue = "game=rogue&v=2&board=@C)..S/%23%23%23%23%23%23/A%23%23%23%23*&moves=6ga6"
	)
	dying := pagetest.Open(t, rogue)
	for dying.Match().Playing() && dying.Match().Turn() < 40 {
		dying.Type("5")
	}
	moves := dying.Record().Moves
	lastGasp := strings.Replace(rogue, "6ga6", moves[:len(moves)-1], 1)
	for _, c := range []struct{ game, keys string }{
		{run, "o"}, {run, " "}, {run, "d"}, {cornered, "o"}, {cornered, "5"},
		{lastGasp, "5"}, {lastGasp, "g"}, {lastGasp, "x"},
	} {
		tab := pagetest.Open(t, c.game)
		tab.Do("ask-fatal", "close")
		tab.Type(c.keys)
		asked := tab.Shows("confirm")
		if asked {
			tab.Sees(c.game)
			tab.Do("confirm")
		}
		if !asked || tab.Match().Playing() {
			t.Errorf("%q in %s: asked %t, and the game is %s", c.keys, c.game, asked, tab.Hook("status"))
		}
	}
}
