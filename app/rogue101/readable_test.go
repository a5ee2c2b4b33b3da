package rogue101_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/bot"
)

func TestExploreStopsAtTheStairsAndSaysWhatIsLeft(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&v=1&seed=7")
	for tries := 0; !strings.Contains(tab.Page.View().Status, "for good"); tries++ {
		match := tab.Match()
		if world := match.World().(*rogue.World); len(world.View().Dangers()) > 0 {
			match.Play(new(bot.Bot).Act(world.Observe()))
			continue
		}
		tab.Type("o")
		for match.Repeating() {
			tab.Browser.Wait(time.Second)
		}
		if tries > 200 {
			t.Fatalf("it never got there: %s", tab.Page.View().Status)
		}
	}
	tab.Type("o")
	tab.Hears("The stairs are", "Still here: a cracked wall to break")
	tab.Reads("Level:1 ", "Take the stairs when you are ready")
}

func TestShiftDoesNotStopExploring(t *testing.T) {
	tab := pagetest.Open(t, mapLink("@     A*/#/#"))
	tab.Press("o", "Shift")
	tab.Browser.Wait(time.Second)
	tab.Reads("You stand on the amulet")
}

func TestWasteIsAskedAboutFirst(t *testing.T) {
	for _, c := range []struct{ board, moves, key, reason string }{
		{"@!#", "6ga", "e", "full health, so the potion would heal nothing"},
		{"@))", "6gaua6ga", "e", "no better than what you use now"},
		{"@G#", "6", "b", "would destroy the gold (worth 10)"},
		{"@C#", "6", "b", "would damage the carrot"},
		{"@A#", "6", "b", "would do nothing to the amulet"},
	} {
		game := mapLink(c.board+"/###/##*") + "&moves=" + c.moves
		tab := pagetest.Open(t, game)
		turn := tab.Match().Turn()
		tab.Type(c.key)
		tab.Reads(c.reason)
		tab.Do("refuse")
		tab.Sees(game)
		tab.Type(c.key)
		tab.Do("confirm")
		expectTurn(t, tab, turn+1)
	}
	tab := pagetest.Open(t, mapLink("@!S/###/A#*")+"&moves=6ga")
	if use, _ := tab.Button("use"); use.Tooltip() != "Use potion (heals 12) (E)" {
		t.Errorf("the tooltip is %q", use.Tooltip())
	}
	tab.Do("use") // the spider has bitten
	expectTurn(t, tab, 3)
}

func TestRunsOfPlainStepsFoldIntoOneLine(t *testing.T) {
	tab := pagetest.Open(t, mapLink("@   G A*/#/#")+"&moves=66666")
	want := []view.LogLine{{Turn: 3, Story: "You walk 3 steps."}, {Turn: 4, Story: "You step right; you find some gold."}, {Turn: 5, Story: "You step right."}}
	if got := pagetest.Parts[view.Log](tab)[0].Lines; !slices.Equal(got, want) {
		t.Errorf("the log has %v", got)
	}
	tab.Do("replay")
	if got := pagetest.Parts[view.Log](tab)[0].Lines; len(got) != 5 {
		t.Errorf("a replay has %v", got)
	}
}

func TestEachPartOfTheStatusLineExplainsItself(t *testing.T) {
	tab := pagetest.Open(t, laden)
	line := pagetest.Parts[view.StatusLine](tab)[0]
	for i, stat := range line.Stats {
		name, _, _ := strings.Cut(stat.Text, ":")
		line.OnPoint(i, false)
		tab.Reads(stat.About)
		line.OnPoint(i, true)
		tab.Hears(name + " ")
		if strings.Contains(tab.Text(), stat.About) {
			t.Errorf("%s is explained twice", name)
		}
	}
	if len(line.Stats) != 6 {
		t.Errorf("its parts are %v", line.Stats)
	}
}

func TestZeroHPIsAliveAndDeathNamesTheKillerAndOffersUndo(t *testing.T) {
	tab := pagetest.Open(t, mapLink("@S#/###/A#*"))
	tab.Type(strings.Repeat("5", 20))
	tab.Hears("At 0 HP you are still alive")
	tab.Type("5")
	tab.Reads("You died", "A spider killed you.", "Creatures slain|0")
	tab.Do("take-back")
	expectTurn(t, tab, 20)
}

func TestHoldingLooksAtAnySquareAndLiftingOnlySteps(t *testing.T) {
	tab := pagetest.Open(t, mapLink("@   S/#####/A###*"))
	tab.Hold(4, 0)
	tab.Hears("A spider: 6 of 6 HP")
	tab.Point(input.FingerUp, 4, 0)
	expectTurn(t, tab, 0)
	if marks := tab.Page.View().Scene.EdgeMarks(grid.Pt(0, 0), grid.Pt(2, 2)); len(marks) != 1 {
		t.Errorf("the edge has %v", marks)
	}
	tab.Hold(1, 0)
	tab.Point(input.FingerUp, 1, 0)
	expectTurn(t, tab, 1)
}

func TestMapsTitleStaysWithItsMap(t *testing.T) {
	tab := pagetest.Open(t, laden)
	tab.Do("ways", "maps")
	tab.Choose(rogue.Maps()[0].Title)
	tab.Do("new")
	if title := tab.Page.View().Caption; title != "" {
		t.Errorf("the dungeon has the title %q", title)
	}
}
