package rogue101_test

import (
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/play"
	"robotworld/app/rogue101"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

type wanderer struct{}

func (wanderer) Decide(s rogue.Situation) rogue.Intent {
	return rogue.Intent{Action: s.Wander(), Why: "it is bored"}
}

func TestCustomCreatureIsSetDrawnAndNamedInItsLink(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Games = []play.Game{rogue101.New(rogue.Game{}.With(&rogue.Kind{Name: "fox", Symbol: 'F', About: "Strolls.", HP: 8, Behaviour: wanderer{}}))}
	tab := b.Open("")
	tab.Do("settings")
	tab.Fill("Fox", "999")
	tab.Do("deal")
	tab.Reads("fox", "999")
	tab.Fill("Fox", "3")
	tab.Do("deal", "new")
	if got := tab.Record().Setup["fox"]; got != "3" {
		t.Errorf("the game is %s", tab.Record())
	}

	tab.Go(mapLink("@  /   /A *") + "&edit=1")
	tab.Choose("fox")
	tab.Click(2, 0)
	tab.Do("play", "help")
	tab.Reads("Strolls.")
	tab.ExpectMarked("fox", grid.Pt(2, 0))
	standard := pagetest.Open(t, tab.Fragment())
	standard.Alerts("custom rules", "“fox”")
	standard.Do("menu")
	if standard.Shows("settings") {
		t.Error("the standard game has nothing to set")
	}
}
