package rogue101_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// mapLink returns the link to a map whose rows end in "/".
func mapLink(rows string) string { return "game=rogue&board=" + url.QueryEscape(rows) }

// laden is a game in which the player carries a sword and armour, on a bare square.
var laden = mapLink("@)] #/#####/A###*") + "&moves=6ga6ga6"

func expectTurn(t *testing.T, tab *pagetest.Tab, want int) {
	t.Helper()
	if got := tab.Match().Turn(); got != want {
		t.Errorf("it is turn %d, want %d", got, want)
	}
}

func travel(tab *pagetest.Tab, x, y int) {
	tab.Click(x, y)
	tab.Browser.Wait(time.Second)
}

func TestSmallMapIsWonByClicks(t *testing.T) {
	tab := pagetest.Open(t, mapLink("*@G  A/######/######"))
	tab.Reads("Level:1 Hits:20(20) Str:16(16) Gold:0 Armor:4 Exp: 1/0")
	tab.Click(0, 0)
	tab.Hears("will not open without the amulet")
	tab.Click(2, 0)
	tab.Do("pickup")
	travel(tab, 5, 0)
	tab.Do("pickup")
	travel(tab, 0, 0)
	tab.Reads("You escaped!", "10 gold")
	expectTurn(t, tab, 11)
}

func TestPlayerWhoOnlyWaitsIsKilled(t *testing.T) {
	tab := pagetest.Open(t, mapLink("@S#/###/A#*"))
	tab.Type(strings.Repeat("5", 20))
	tab.Reads("Hits:0(20)")
	tab.Type("5")
	tab.Hears("a spider killed you")
	tab.Reads("You died")
	tab.Type("go")
	tab.Hears("The game is over")
	tab.Do("retry")
	tab.Reads("Hits:20(20)")
}

func TestOneThingIsHandledWithoutAQuestion(t *testing.T) {
	const game = "@).#/####/A##*"
	tab := pagetest.Open(t, mapLink(game))
	for _, action := range []string{"pickup", "drop", "use", "strike"} {
		tab.Do("survey", action)
		tab.Hears("nothing")
	}
	tab.Type("6g")
	tab.Hears("sword")
	tab.Do("use")
	tab.Reads("Str:18(18)", "in use")
	tab.Type("x6b")
	tab.Sees(mapLink(game) + "&moves=" + tab.Record().Moves)
	tab.ExpectMarked("sword", grid.Pt(1, 0))
	tab.ExpectMarked("dust")
}

func TestSeveralThingsAreOfferedAsAChoice(t *testing.T) {
	tab := pagetest.Open(t, laden)
	tab.Press("e", "Escape")
	tab.Sees(laden)
	tab.Do("use")
	tab.Choose("armour")
	tab.Hears("Turn 6", "armour")
	tab.Type("x1x")
	expectTurn(t, tab, 8)
	tab.Type("g")
	tab.Choose("armour")
	tab.ExpectMarked("sword", grid.Pt(3, 0))
	tab.ExpectMarked("armour")
}

func TestPackUsesAndDropsItsThings(t *testing.T) {
	tab := pagetest.Open(t, laden)
	tab.Choose("Use sword")
	tab.Reads("Str:18(18)")
	tab.Type("i")
	tab.Choose("Drop armour")
	tab.ExpectMarked("armour", grid.Pt(3, 0))
	tab.Go(mapLink("@CC/###/A#*") + "&moves=6ga6ga")
	tab.Reads("2 × carrot")
}

func TestPointingSaysWhetherABlowWouldLand(t *testing.T) {
	tab := pagetest.Open(t, mapLink("@S~/###/A#*"))
	tab.Point(input.Hover, 1, 0)
	tab.Reads("A spider: 6 of 6 HP, defence 3, attack 8, damage 1. Your blow would land: 3 hits")
	tab.Type("dld")
	tab.Hears("A spider: 3 of 6 HP", "2 hits to finish it")
}

func TestLogStaysShortAmongNinetyRabbits(t *testing.T) {
	tab := pagetest.Open(t, mapLink("@#A*/"+strings.Repeat("#", 30)+strings.Repeat("/"+strings.Repeat("R", 30), 3)))
	tab.Type(strings.Repeat("5", 11))
	tab.Hears("Turn 11", "90 rabbits starve")
	if text := tab.Text(); len(text) > 1200 {
		t.Errorf("the page reads:\n%s", text)
	}
}

func TestTravelGoesRoundWallsAndOnlyToWhatIsKnown(t *testing.T) {
	tab := pagetest.Open(t, mapLink("@# #A/ # ##/   #*"))
	tab.Click(4, 0)
	tab.Hears("no way there")
	tab.Click(2, 0)
	tab.ExpectMarked("goal", grid.Pt(2, 0))
	tab.Browser.Wait(time.Second)
	tab.ExpectMarked("player", grid.Pt(2, 0))
	tab.Go("game=rogue&v=1&seed=1")
	tab.Click(5, 5)
	tab.Hears("You have not seen that square")
}

func TestJourneysStopAtDanger(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&v=1&seed=4")
	tab.Do("explore")
	tab.Browser.Wait(time.Second)
	tab.Hears("There is a spider")
	expectTurn(t, tab, 4)
}

func TestJourneysStopAtAKeyAButtonOrADialog(t *testing.T) {
	for _, stop := range []func(*pagetest.Tab){
		func(tab *pagetest.Tab) { tab.Press("ArrowLeft") }, func(tab *pagetest.Tab) { tab.Do("explore") }, func(tab *pagetest.Tab) { tab.Do("menu") },
	} {
		tab := pagetest.Open(t, mapLink("@"+strings.Repeat(" ", 30)+"A*/#/#"))
		tab.Type("o")
		tab.PressKey(input.Key{Typed: "o", Repeat: true}) // the key is still down
		tab.Browser.Wait(120 * time.Millisecond)
		stop(tab)
		tab.Browser.Wait(time.Second)
		expectTurn(t, tab, 3)
	}
}

func TestEachShippedMapOpensFromTheMenu(t *testing.T) {
	tab := pagetest.Open(t, laden)
	for _, shipped := range rogue.Maps() {
		tab.Do("maps")
		isPictured := func(c view.Command) bool { return c.Label == shipped.Title && c.Board != nil }
		if !slices.ContainsFunc(pagetest.Parts[view.Command](tab), isPictured) {
			t.Errorf("%s has no picture", shipped.Title)
		}
		tab.Choose(shipped.Title)
		tab.Sees(mapLink(shipped.Board))
		tab.Reads(shipped.Title)
		if tab.Record().Version == 1 {
			expectMap(t, tab, shipped.Board)
		}
	}
	tab.Do("maps", "map")
	if tab.Marked("unseen") == nil {
		t.Error("no dungeon was dealt")
	}
}
