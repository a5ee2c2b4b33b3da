package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/engine"
	"robotworld/engine/grid"
)

func TestLookMovesACursorAndPlaysOnlyWhenConfirmed(t *testing.T) {
	tab := pagetest.Open(t, sheltered)
	tab.Press("l", "ArrowUp")
	tab.Hears("edge of the board")
	tab.Press("ArrowRight")
	tab.Hears("column 2, row 1")
	tab.Click(0, 1)
	tab.ExpectMarked("cursor", grid.Pt(0, 1))
	tab.Sees(sheltered)
	tab.Press("Enter")
	tab.Sees(sheltered + "&moves=2")
	tab.ExpectMarked("cursor")

	tab.Press("l", "t", "Escape")
	tab.Hears("Back to playing")
	if requests := tab.Page.View().FocusRequests; requests != 2 {
		t.Errorf("Look asked for the keyboard %d times", requests)
	}
}

func TestIllegalMoveSaysWhyAndCostsNoTurn(t *testing.T) {
	const game = "board=@.*.R/%23..../....."
	tab := pagetest.Open(t, game)
	tab.Click(3, 2)
	tab.Hears("too far away")
	tab.Press("ArrowUp")
	tab.Hears("off the board")
	tab.Click(0, 1)
	tab.Hears("A wall is in the way")
	tab.Sees(game)
}

func TestLastTurnAllowedEndsInADraw(t *testing.T) {
	tab := pagetest.Open(t, "board=@%23R/.%23./.%23.&moves="+strings.Repeat("5", engine.MaxTurns-1))
	tab.Type("5")
	tab.Hears("20,000 turns")
	tab.Reads("A draw")
}

func TestNewGameIsOfferedAfterEachOfTwoEndings(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&moves=555")
	for range 2 {
		tab.Do("again")
		if tab.Hook("turn") != "0" {
			t.Fatal("no game was dealt")
		}
		for tab.Hook("status") == "playing" {
			tab.Type("5")
		}
	}
	tab.Do("result")
	tab.Sees(tab.Clipboard)
}

func TestAfterALossTheResultIsStillTheBestWin(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&embed=1")
	tab.Type("555")
	tab.Reload()
	tab.Do("retry")
	tab.Type("6")
	tab.Do("result")
	best := tab.Results[1].Best
	if tab.Link(tab.Clipboard).Record.Moves != "555" || best == nil || best.Link != tab.Clipboard {
		t.Errorf("copied %s, and told the host of %v", tab.Clipboard, best)
	}
}

func TestHostHearsOfEachGameThatAMoveEnds(t *testing.T) {
	tab := pagetest.Open(t, sheltered+"&embed=1&moves=555")
	tab.Do("retry")
	tab.Type("6u555")
	tab.Do("replay", "previous", "done")
	var got []string
	for _, result := range tab.Results {
		got = append(got, string(result.Status)+" "+tab.Link(result.Link).Record.Moves+" "+strings.Repeat("|", result.Par))
	}
	if !slices.Equal(got, []string{"lost 6 |||", "won 555 |||"}) {
		t.Errorf("the host has heard %q", got)
	}
}

// slowly opens a link, and stops once the search for its par shows.
func slowly(t *testing.T, fragment string) *pagetest.Tab {
	t.Helper()
	tab := pagetest.Open(t, quiet)
	tab.Held, tab.Slow = true, true
	tab.Go(fragment)
	for !strings.Contains(tab.Text(), "Finding the par") {
		if !tab.Step() {
			t.Fatal("the search never showed")
		}
	}
	return tab
}

const hardToSolve = "seed=1&size=30x30&robots=12"

func TestSearchForTheParGivesWayToAClickThatHasBegun(t *testing.T) {
	tab := slowly(t, hardToSolve)
	tab.Point(input.Press, 0, 0)
	tab.Step()
	if tab.Step() {
		t.Error("the search goes on while the button is down")
	}
	tab.Browser.Sleep(time.Second)
	if !tab.Step() {
		t.Error("the search never goes on")
	}
}

func TestSearchForTheParCanBeCalledOff(t *testing.T) {
	tab := slowly(t, hardToSolve)
	tab.Reads("Par …")
	for tab.Hook("status") == "playing" {
		tab.Type("5")
	}
	if len(tab.Results) > 0 {
		t.Error("the result did not wait for the par")
	}
	tab.Do("cancel")
	tab.Release()
	tab.Reads("Par –")
	if len(tab.Results) != 1 || tab.Results[0].Par != 0 {
		t.Errorf("the host has heard %v", tab.Results)
	}
}

func TestHintThatIsCalledOffIsNotCounted(t *testing.T) {
	for _, cancel := range []func(*pagetest.Tab){func(tab *pagetest.Tab) { tab.Do("cancel") }, func(tab *pagetest.Tab) { tab.Press("Escape") }} {
		tab := slowly(t, hardToSolve)
		tab.Type("h")
		cancel(tab)
		tab.Release()
		tab.Hears("called off")
		if tab.Record().Hints != 0 || tab.Shows("cancel") {
			t.Error("the search went on")
		}
	}
}

func TestMouseAtRestPointsAtNothingOnceAKeyIsPressed(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	for _, leave := range []func(){func() { tab.Type("t") }, func() { tab.Point(input.Leave, 0, 0) }} {
		tab.Point(input.Hover, 3, 2)
		leave()
		if at, aiming := tab.Match().Aim(); aiming {
			t.Errorf("it still points at %v", at)
		}
	}
}
