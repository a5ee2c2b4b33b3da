package page_test

import (
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

const (
	// lastWait is a wave that one wait clears, and lastStep one that a step down-right clears.
	lastWait = "game=run&v=1&seed=763260&moves=1293wam7"
	lastStep = "game=run&board=@...../....../..*.../...R../......"
	// lastWalk is a level on which Explore has only the stairs left to go to.
	lastWalk = "game=rogue&v=2&seed=8&moves=6666566666662ga666622666ga2262ga4444424tc4tc2488844"
)

const ms = time.Millisecond

var paces = []time.Duration{0, 60 * ms, 150 * ms, 300 * ms, 500 * ms, 750 * ms, 950 * ms}

// choice returns the action of the last choice that can be taken, or "".
func choice(tab *pagetest.Tab) (action string) {
	for _, button := range pagetest.Parts[view.Command](tab) {
		if button.Hooks["choice"] != "" && !button.Disabled {
			action = button.Action
		}
	}
	return action
}

func pressAtOnce(tab *pagetest.Tab, typed string) { tab.PressKey(input.Key{Typed: typed}) }

func TestTappingOnTakesNoUpgradeUntilThePlayerPauses(t *testing.T) {
	for _, pace := range paces {
		tab := pagetest.Open(t, lastWait)
		tab.TouchButton("wait-out", 100, 500)
		for i := range 12 {
			tab.Browser.Wait(pace)
			tab.TouchButton(choice(tab), 100+i%3*9, 500-i%2*9)
		}
		tab.Sees(lastWait + "w")
		if _, resting := tab.Page.Accidents.Resting(); !resting || !tab.Page.Accidents.Drops(choice(tab)) {
			t.Errorf("at %v, the page does not show that the place rests", pace)
		}
		tab.Browser.Wait(1300 * time.Millisecond)
		tab.TouchButton(choice(tab), 100, 500)
		tab.Sees(lastWait + "wc")
	}
}

func TestTappingExploreAtAnySteadyPaceBuysNothing(t *testing.T) {
	for _, pace := range append(paces[1:], 1300*ms, 1900*ms) {
		tab := pagetest.Open(t, lastWalk)
		for taps := 0; choice(tab) == ""; taps++ {
			if taps == 500 {
				t.Fatalf("Explore does not reach the stairs: %s", tab.Page.View().Status)
			}
			tab.TouchButton("explore", 50, 500)
			tab.Browser.Wait(pace)
		}
		for range 5 {
			tab.TouchButton(choice(tab), 50, 500)
			if tab.Hook("level") != "1" {
				t.Fatalf("a tap every %v goes down", pace)
			}
			tab.Browser.Wait(pace)
		}
	}
}

func TestAKeyThatEndsAWaveOrAChoiceDoesNothingMore(t *testing.T) {
	for _, pace := range paces {
		tab := pagetest.Open(t, lastStep)
		for _, moves := range []string{"3", "3c"} {
			for range 6 {
				pressAtOnce(tab, "3")
				tab.Browser.Wait(pace)
			}
			tab.Sees(lastStep + "&moves=" + moves)
			tab.Browser.Wait(1300 * time.Millisecond)
		}
	}
}

func TestTimeInWhichThePageIsFrozenIsNoPause(t *testing.T) {
	tab := pagetest.Open(t, lastWait)
	tab.TouchButton("wait-out", 100, 500)
	for range 3 {
		tab.Browser.Sleep(1500 * time.Millisecond)
		tab.Browser.Wait(300 * time.Millisecond)
		tab.TouchButton(choice(tab), 100, 500)
	}
	tab.Sees(lastWait + "w")
}

func TestAnotherPlaceAnotherKeyAndAScriptChooseAtOnce(t *testing.T) {
	for name, choose := range map[string]func(*pagetest.Tab){
		"place":  func(tab *pagetest.Tab) { tab.TouchButton(choice(tab), 100, 560) },
		"key":    func(tab *pagetest.Tab) { pressAtOnce(tab, "3") },
		"script": func(tab *pagetest.Tab) { tab.Do(choice(tab)) },
	} {
		t.Run(name, func(t *testing.T) {
			tab := pagetest.Open(t, lastWait)
			tab.TouchButton("wait-out", 100, 500)
			choose(tab)
			tab.Sees(lastWait + "wc")
		})
	}
}

func TestASecondTapAnswersNoQuestionAndLeavesNoEnding(t *testing.T) {
	const doomed = "game=run&board=....../.@R.../....../......"
	tab := pagetest.Open(t, doomed)
	tab.Do("ask-fatal", "close")
	for _, step := range []struct{ meant, appears, moves string }{{"wait-out", "confirm", ""}, {"confirm", "again", "w"}} {
		tab.TouchButton(step.meant, 100, 500)
		tab.Browser.Wait(500 * time.Millisecond)
		tab.TouchButton(step.appears, 100, 500)
		tab.Sees(doomed + "&moves=" + step.moves)
		tab.Browser.Wait(1100 * time.Millisecond)
	}
}

func TestASecondEnterPressesNoButtonThatTheFirstHasBrought(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Quiet)
	enter := func(button string) (kept bool) {
		return tab.PressKey(input.Key{Typed: "Enter", Focus: input.Focus{Presses: true, Button: button}})
	}
	first := enter("menu")
	tab.Do("menu")
	if first || !enter("restart") {
		t.Error("only the first Enter should reach its button")
	}
}

func TestInputThatStillMeansTheSameGoesOn(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Sheltered+"&moves=555")
	tab.TouchButton("undo", 10, 10)
	tab.TouchButton("undo", 10, 10)
	tab.Sees(pagetest.Sheltered + "&moves=5")
	pressAtOnce(tab, "5")
	tab.Go(pagetest.Quiet)
	pressAtOnce(tab, "5")
	tab.Sees(pagetest.Quiet + "&moves=5")
}
