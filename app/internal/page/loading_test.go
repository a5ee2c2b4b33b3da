package page_test

import (
	"errors"
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/play"
	"robotworld/app/robotwars"
	"robotworld/engine"
	"robotworld/engine/robots"
)

const quiet = pagetest.Quiet

var longMoves = strings.Repeat("5", 300)

func TestSlowSaveShowsProgressOnReloadAndCancelLeadsToAPlayablePage(t *testing.T) {
	for _, fragment := range []string{quiet, "game=rogue&v=1"} {
		tab := pagetest.Open(t, fragment)
		tab.Type(longMoves[:40])
		long := tab.Record().String()
		tab.Held, tab.Slow = true, true
		tab.Reload()
		tab.Type("5") // there is nothing to play on yet
		tab.StepUntil("cancel")
		tab.Reads("Opening the game")
		tab.Slow = false
		tab.Do("cancel")
		tab.Release()
		tab.Notices("called off")
		tab.Type("5")
		other := tab.Record().String()

		tab.Browser.Open(tab.Fragment()).Sees(other) // and so a reload does not wait again
		tab.Do("reopen")
		tab.Sees(long)
	}
}

func TestCancelReturnsToTheGameThatWasOpen(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("26")
	tab.Held, tab.Slow = true, true
	tab.Go(quiet + "&moves=" + longMoves)
	tab.StepUntil("cancel")
	if !tab.Page.View().Busy {
		t.Error("the old board looks playable")
	}
	tab.Type("8") // too late to be typing ahead
	tab.Press("Escape")
	tab.Release()
	tab.Type("3")
	tab.Reload()
	tab.Sees(quiet + "&moves=263")
}

func TestInputDuringAShortWaitGoesToTheGameThatComes(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Sheltered)
	tab.Held, tab.Slow = true, true
	tab.Go(quiet + "&moves=555")
	tab.Type("26")
	tab.Do("undo")
	tab.Click(2, 4)
	tab.Release()
	tab.Sees(quiet + "&moves=55524")
	tab.ExpectSaved("At turn 5")
}

func TestUndoDuringASlowDealTakesBackTheDeal(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("2")
	tab.Held, tab.Slow = true, true
	tab.Do("new", "undo", "help")
	tab.Release()
	tab.Hears("Back in the game")
	tab.Sees(quiet + "&moves=2")
}

// broken is a game whose rules deal nothing.
type broken struct{ robotwars.Game }

func (broken) Rules() engine.Game { return brokenRules{} }

type brokenRules struct{ robots.Game }

type brokenVersion struct{ engine.Rules }

func (r brokenRules) Rules(version int) engine.Rules { return brokenVersion{r.Game.Rules(version)} }

func (brokenVersion) Deal(engine.Fields, *engine.Dice) (engine.World, []string, error) {
	return nil, nil, errors.New("two pieces have one symbol")
}

func TestRulesThatDealNoGameSayWhy(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Games = []play.Game{broken{}}
	tab := b.Open("seed=1")
	tab.Press("Escape", "5")
	tab.Alerts("two pieces have one symbol")
}
