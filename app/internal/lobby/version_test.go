package lobby_test

import (
	"net/url"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/play"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

// firstRules is Rogue as it was while version 1 was the newest.
type firstRules struct{ rogue.Game }

func (firstRules) Version() int { return 1 }

type firstPage struct{ rogue101.Game }

func (g firstPage) Rules() engine.Game { return firstRules{g.Game.Rules().(rogue.Game)} }

// afterUpdate opens a fragment in such a release, does something there, and reloads in today's.
func afterUpdate(t *testing.T, rules rogue.Game, fragment string, before func(*pagetest.Tab)) *pagetest.Tab {
	t.Helper()
	b := pagetest.NewBrowser(t)
	b.Games = []play.Game{robotwars.Game{}, firstPage{rogue101.New(rules)}}
	tab := b.Open(fragment)
	before(tab)
	b.Games = []play.Game{robotwars.Game{}, rogue101.New(rules)}
	tab.Reload()
	return tab
}

func expectGame(t *testing.T, tab *pagetest.Tab, version, turn int) {
	t.Helper()
	if r := tab.Record(); r.Version != version || r.Turns != turn {
		t.Errorf("%s shows %s, want version %d at turn %d", tab.Fragment(), r, version, turn)
	}
}

func TestEachVersionsOpenLinkKeepsToItsOwnGames(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&v=1")
	tab.Type("5")
	tab.Go("game=rogue")
	expectGame(t, tab, 2, 0)
	tab.Type("55")
	for _, reopen := range []func(string){tab.Go, func(fragment string) { tab = tab.Browser.Open(fragment) }} {
		reopen("game=rogue&v=1")
		expectGame(t, tab, 1, 1)
		reopen("game=rogue&v=2")
		expectGame(t, tab, 2, 2)
	}
	tab.ExpectSaved("version 2", "version 1")
}

func TestAGameFromBeforeVersion2IsResumed(t *testing.T) {
	for _, fragment := range []string{"game=rogue", "game=rogue&v=1"} {
		tab := afterUpdate(t, rogue.Game{}, fragment, func(tab *pagetest.Tab) { tab.Type("55") })
		expectGame(t, tab, 1, 2)
		tab.Type("5")
		tab.Do("edit", "leave")
		tab.Reload()
		expectGame(t, tab, 1, 3)
		tab.Go("game=rogue&v=2")
		expectGame(t, tab, 2, 0)
		tab.Go("game=rogue&v=1")
		expectGame(t, tab, 1, 3)
		tab.ExpectSaved("At turn 3")
	}
}

func TestRoguesTabResumesAGameFromBeforeVersion2(t *testing.T) {
	tab := afterUpdate(t, rogue.Game{}, "game=rogue&v=1", func(tab *pagetest.Tab) { tab.Type("55") }).Browser.Open("")
	tab.Do("game-rogue")
	tab.Reload()
	expectGame(t, tab, 1, 2)
	tab.Type("n")
	expectGame(t, tab, 2, 0)
}

func TestADealThatWasOnlyLookedAtGivesWayToVersion2(t *testing.T) {
	expectGame(t, afterUpdate(t, rogue.Game{}, "game=rogue", func(*pagetest.Tab) {}), 2, 0)
}

func TestRememberedSettingsDoNotChooseTheVersion(t *testing.T) {
	pebble := &rogue.Kind{Name: "pebble", Symbol: '0'}
	tab := afterUpdate(t, rogue.Game{}.With(pebble), "game=rogue", func(tab *pagetest.Tab) {
		tab.Do("settings")
		tab.Fill("Pebble", "3")
		tab.Do("deal")
	})
	for fragment, version := range map[string]int{"game=rogue": 2, "game=rogue&v=1": 1, "game=rogue&v=2": 2} {
		tab.Go(fragment)
		expectGame(t, tab, version, 0)
		if got := tab.Record().Setup["pebble"]; got != "3" {
			t.Errorf("%s deals %q pebbles, want 3", fragment, got)
		}
	}
}

func TestADraftFromBeforeVersion2OpensAsItWas(t *testing.T) {
	const text = "3 3\n@ S\n   \nA *\n"
	tab := afterUpdate(t, rogue.Game{}, "game=rogue&edit=1", func(tab *pagetest.Tab) { tab.Fill("as text", text) })
	tab.Go("game=rogue&v=2&seed=1")
	tab.OpenSaved("3 by 3 · version 1")
	if got := tab.Field("as text").Value; got != text {
		t.Errorf("the draft is %q, want %q", got, text)
	}
}

func TestNewGameKeepsTheVersionOfADungeonButNotOfAMap(t *testing.T) {
	for fragment, version := range map[string]int{
		"game=rogue&seed=7": 1, "game=rogue&v=1": 1, "game=rogue&v=2&seed=7": 2, "game=rogue": 2, pagetest.Larder: 2,
	} {
		tab := pagetest.Open(t, fragment)
		tab.Type("5n")
		tab.Reload()
		expectGame(t, tab, version, 0)
	}
}

func TestABoardsVersionCountsUnlessTheLinkNamesOne(t *testing.T) {
	const plain = "@ A/   /  *"
	marked := url.QueryEscape("RobotWorld rules 2/" + plain)
	tab := pagetest.Open(t, "")
	for keys, version := range map[string]int{
		"board=" + plain: 1, "v=2&board=" + plain: 2, "board=" + marked: 2, "v=1&board=" + marked: 1,
	} {
		tab.Go("game=rogue&" + keys)
		tab.Notices()
		expectGame(t, tab, version, 0) // so none of them has found another's save
		tab.Type("5")
	}
	tab.Go("game=rogue&v=2&board=" + marked)
	expectGame(t, tab, 2, 1)
	tab.Go("game=rogue&board=RobotWorld+rules+99/" + plain)
	tab.Alerts("newer release", "version 99")
}
