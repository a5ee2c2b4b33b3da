package rogue101_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/bot"
	"robotworld/engine/rogue/rules"
)

func tacticalLink(rows string) string { return mapLink(rows) + "&v=2" }

// press does an action as a player at the keyboard would.
func press(tab *pagetest.Tab, action engine.Action) {
	slotKey := func(place int) string {
		noun := world(tab).View().Player().Pack().At(place).Kind().Noun()
		for i, action := range []string{"slot-1", "slot-2", "slot-3"} {
			if button, _ := tab.Button(action); strings.EqualFold(button.Label, noun) {
				return "rfv"[i : i+1]
			}
		}
		return ""
	}
	switch a := action.(type) {
	case rules.Aim:
		tab.Type(slotKey(a.Place) + a.Toward.Digit())
	case rules.Descent:
		tab.Type("chjk"[a : a+1])
	case rogue.Handle:
		turn := tab.Match().Turn()
		if a.Verb == rogue.Use {
			tab.Type(slotKey(a.Place) + "5")
			return
		}
		tab.Type("g")
		if tab.Match().Turn() == turn { // it asks which
			tab.Type("1")
		}
	default:
		tab.Type(action.Token())
	}
}

func world(tab *pagetest.Tab) *rogue.World { return tab.Match().World().(*rogue.World) }

// playUntil lets an agent press the keys.
func playUntil(t *testing.T, tab *pagetest.Tab, agent engine.Agent, done func(rules.View) bool) {
	t.Helper()
	for tab.Match().Playing() && !done(world(tab).View()) {
		turn := tab.Match().Turn()
		press(tab, agent.Act(world(tab).Observe()))
		if tab.Match().Turn() != turn+1 {
			t.Fatalf("the keys played no turn at %s: %s", tab.Record(), tab.Page.View().Status)
		}
	}
}

func never(rules.View) bool { return false }

func TestBareLinkDealsVersion2AndVersion1CanBeChosen(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue")
	if got := tab.Page.View().Scene.Squares.Width(); tab.Record().Version != 2 || got != 24 || tab.Hook("score") != "0" {
		t.Errorf("version %d, %d wide, with the score %q", tab.Record().Version, got, tab.Hook("score"))
	}
	tab.Do("ways", "long-dungeon", "new")
	if tab.Record().Version != 1 || tab.Hook("score") != "" || tab.Shows("slot-1") {
		t.Errorf("the long dungeon is %s, with the score %q", tab.Record(), tab.Hook("score"))
	}
}

func TestThreatsAreMarkedPreviewedAndExplainedOnce(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@ S/###/A#*"))
	tab.ExpectMarked("idle", grid.Pt(2, 0))
	tab.Type("5")
	tab.Hears("Spider: Bites", "Keep off the red squares.")
	tab.ExpectMarked("hostile", grid.Pt(2, 0))
	tab.ExpectMarked("threat", grid.Pt(1, 0))
	tab.Point(input.Hover, 1, 0)
	tab.Reads("You would lose 3 HP.")
	tab.Type("5")
	if status := tab.Page.View().Status; strings.Contains(status, "Bites") {
		t.Errorf("the spider is explained again: %s", status)
	}
	tab.Hold(1, 0)
	tab.Hears("You would not be hurt.", "You kill it in 1 blow; it hits for 3.")
}

func TestAWalkStopsBeforeAMarkedSquare(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@      /####_##/A###T#*")+"&moves=5")
	travel(tab, 6, 0)
	tab.Hears("Toad: ")
	travel(tab, 6, 0)
	tab.Hears("A toad would hurt you on the next square")
	tab.Reads("Hits:20(20)")
}

func TestAWalkTakesAnUnmarkedWayThatIsAsShort(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("#T#/#_#/#_#/#_#/@ #/  #/A#*")+"&moves=5")
	tab.ExpectMarked("threat", grid.Pt(1, 4))
	travel(tab, 1, 5) // as far as the lesson about toads
	travel(tab, 1, 5)
	if got := world(tab).Player(); got != grid.Pt(1, 5) {
		t.Errorf("the walk ends at %v: %s", got, tab.Page.View().Status)
	}
}

func TestOnlyEnemiesThatAreAwakeAreMarkedAtTheEdge(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@    S/######/     S/A####*")+"&moves=5")
	marks := tab.Page.View().Scene.EdgeMarks(grid.Pt(0, 0), grid.Pt(2, 3))
	if len(marks) != 1 || marks[0].At != grid.Pt(2, 0) {
		t.Errorf("the edge has %v", marks)
	}
}

func TestAToolIsTakenInHandAimedAndPutAway(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@H __ N/#######/A#####*")+"&moves=6ga")
	tab.Type("r")
	tab.Hears("Aim right.")
	tab.ExpectMarked("reach", grid.Pt(6, 0))
	tab.Press("Escape")
	tab.ExpectMarked("reach")
	tab.Do("slot-1")
	tab.Click(0, 2)
	tab.Hears("Pick a marked square")
	tab.Type("4")
	tab.Hears("No creature is within 5 squares that way")
	tab.Point(input.Hover, 3, 0)
	tab.Reads("a brood mother falls into the pit")
	expectTurn(t, tab, 2)
	tab.Click(6, 0)
	tab.Sees(tacticalLink("@H __ N/#######/A#####*") + "&moves=6gata6")
	if slot, _ := tab.Button("slot-1"); slot.Label != "Hook" || slot.Detail != "×2" {
		t.Errorf("the first place holds %s %s", slot.Label, slot.Detail)
	}
}

func TestACarrotIsThrownOrEaten(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@C    /######/A####*")+"&moves=6ga")
	tab.Type("e5")
	tab.Reads("You are at full health")
	tab.Do("refuse")
	tab.Type("6")
	tab.ExpectMarked("carrot", grid.Pt(5, 0))
}

func TestThingsKeepTheirKeysWhenAnotherIsUsedUp(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@C:    /#######/A#####*")+"&moves=6ga6ga")
	tab.Type("r4f6")
	tab.Sees(tacticalLink("@C:    /#######/A#####*") + "&moves=6ga6gata4ta6")
}

func TestAnEnemyAt0HPIsExplained(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@T#/###/A#*"))
	tab.Type("6")
	tab.Hears("At 0 HP the toad is still alive")
}

func TestPickingUpTheAmuletSaysWhatIsLeftToDo(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@A /###/##*"))
	tab.Type("6g")
	tab.Hears("Carry the amulet to the exit.")
}

func TestAFullPackAsksWhatToLeave(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@^H|:/#####/A###*")+"&moves=6ga6ga6ga6")
	tab.Type("g")
	tab.Reads("Leave what for the boots?")
	tab.Type("2")
	tab.Hears("You drop the hook (3 uses); you pick up the boots")
	expectTurn(t, tab, 8)
}

func TestTheStairsOfferAChoiceThatIsAMove(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&v=2&seed=2")
	playUntil(t, tab, new(bot.Planner), rules.View.OnStairs)
	turn := tab.Match().Turn()
	tab.Hears("C goes down", "K buys the feast first")
	tab.Reads("A rabbit comes with you, for 3 more HP.", "You are not hurt.")
	if cure, _ := tab.Button("take-potion"); !cure.Disabled || cure.Hooks["choice"] != "potion" {
		t.Errorf("the cure is %+v", cure)
	}
	tab.Do("take-carrot")
	expectTurn(t, tab, turn+1)
	tab.Reload()
	tab.Reads("Level:2", "(28)")
	if tab.Shows("take-stairs") {
		t.Error("the choice is still open")
	}
}

func TestAWholeDungeonByKeysSetsARecord(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&v=2&seed=2")
	playUntil(t, tab, new(bot.Planner), never)
	result := "Escaped, " + tab.Hook("score") + " points"
	tab.Reads("You escaped!", "Your best so far!", "Levels|1000", "Score|"+tab.Hook("score"))
	tab.Do("best-dungeons")
	tab.Reads("1. " + result)
}

func TestTheDailyDungeonCountsOnceAndUndoMakesPractice(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue")
	tab.Do("ways", "daily-dungeon")
	tab.Reads("First try")
	playUntil(t, tab, bot.Walker{}, never)
	tab.Reads("You died", "Streak: 1 day")
	tab.Do("take-back")
	if tab.Hook("practice") == "" {
		t.Error("an undo is no practice")
	}
}

func TestThingsKeepTheirKeysAfterAReloadAndInAReplay(t *testing.T) {
	tab := pagetest.Open(t, tacticalLink("@C:    /#######/A#####*")+"&moves=6ga6ga")
	tab.Type("r4")
	for _, step := range []func(){tab.Reload, func() { tab.Type("uuuuuyyyyy") }, func() { tab.Do("restart", "replay", "last") }} {
		step()
		if slot, _ := tab.Button("slot-2"); slot.Label != "Boots" {
			t.Errorf("the second place holds %s at turn %s", slot.Label, tab.Hook("turn"))
		}
	}
}

func TestTheStairsAndThePackNameTheKeysThatTheyHaveNow(t *testing.T) {
	tab := pagetest.Open(t, "game=rogue&v=2&seed=8&moves=6666566666662ga666622666ga2262ga4444424tc4tc2488844")
	tab.Do("keys", "vi-keys", "close")
	for range 4 {
		tab.Do("explore")
		tab.Browser.Wait(2 * time.Second)
	}
	tab.Type("5")
	tab.Hears("C goes down", "W buys")
	tab.Reads("(Q)", "(W)", "(F)")
	if slot, _ := tab.Button("slot-1"); !strings.HasSuffix(slot.Tooltip(), "(A)") {
		t.Errorf("the tooltip is %q", slot.Tooltip())
	}
}

func TestExploreStopsForEachLessonAndSaysWhatToDo(t *testing.T) {
	for seed := range 4 {
		tab := pagetest.Open(t, "game=rogue&v=2&seed="+strconv.Itoa(seed))
		planner := new(bot.Planner)
		for tab.Match().Playing() && tab.Match().Turn() < 150 {
			turn := tab.Match().Turn()
			tab.Do("explore")
			for tab.Match().Repeating() {
				expectNoLesson(t, tab)
				tab.Browser.Wait(55 * time.Millisecond)
			}
			if tab.Match().Turn() == turn || len(world(tab).View().Dangers()) > 0 {
				tab.Match().Play(planner.Act(world(tab).Observe()))
			}
		}
	}
	tab := pagetest.Open(t, tacticalLink("@  H   G/########/A######*"))
	travel(tab, 7, 0)
	tab.Hears("Hook: ", "Press G to pick it up.")
	expectTurn(t, tab, 3)
}

func expectNoLesson(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	status := tab.Page.View().Status
	for _, kind := range tab.Record().Rules().Kinds() {
		if kind.About != "" && strings.Contains(status, kind.About) {
			t.Fatalf("Explore walks on at %s, over %q", tab.Record(), status)
		}
	}
}
