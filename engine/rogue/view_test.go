package rogue_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

func TestLook(t *testing.T) {
	w := play(t, "@SRL /)#*~C/A####", "").world()
	for p, want := range map[grid.Point]string{
		{X: 0}:       "You: 20 of 20 HP, defence 4, attack 16, damage 3.",
		{X: 1}:       "A spider: 6 of 6 HP, defence 3, attack 8, damage 1. Your blow would land: 3 hits to finish it. Its blow would land on you.",
		{X: 2}:       "A rabbit: 10 of 10 HP, defence 2. Your blow would land: 4 hits to finish it. It never attacks.",
		{X: 4}:       "Bare floor.",
		{X: 5}:       "That is off the map.",
		{X: 0, Y: 1}: "A sword (+2 attack, +1 damage): 10 HP, defence 12. Your blow would land: 4 hits to finish it.",
		{X: 1, Y: 1}: "A wall: 999 HP, defence 99. Your blow would not land.",
		{X: 2, Y: 1}: "The exit: 999 HP, defence 99. Your blow would not land. It is shut until you carry the amulet.",
	} {
		if got := w.Look(p); got != want {
			t.Errorf("%v: got %q, want %q", p, got, want)
		}
	}
}

func TestSurvey(t *testing.T) {
	want := "Threats: spider with 6 HP, 2 down and 4 right. Goals: amulet, 2 down; exit, 4 right. Things: potion, 1 right. " +
		"The way to the amulet starts 2 right. Open: right."
	if got := play(t, "@!  */## ##/A  #S", "").world().Survey(); got != want {
		t.Errorf("got %q", got)
	}
}

func TestSurveyOfAFinishedGameIsItsVerdict(t *testing.T) {
	if got := play(t, "@*#/###/###", "6").world().Survey(); got != "You win: you reached the exit." {
		t.Errorf("got %q", got)
	}
}

func TestReminderNamesWhatToUse(t *testing.T) {
	bitten := strings.Repeat("5", 13)
	for _, c := range []struct{ board, moves, want string }{
		{"@)#/###/###", "6", ""},
		{"@)#/###/###", "6ga", "The sword helps only once you use it."},
		{"@)#/###/###", "6gaua", ""},
		{"@))/###/###", "6gaua6ga", ""},
		{"@! S/####/####", "6ga", ""},
		{"@! S/####/####", "6ga" + bitten, "You are badly hurt: use the potion to heal."},
		{"@. S/####/####", "6ga" + bitten, ""},
	} {
		if got := play(t, c.board, c.moves).world().Reminder(); got != c.want {
			t.Errorf("%s after %q: got %q, want %q", c.board, c.moves, got, c.want)
		}
	}
}

func TestGoalFollowsThePlay(t *testing.T) {
	for _, c := range []struct{ board, moves, want string }{
		{"@A*/###/###", "", "Find the amulet and pick it up."},
		{"@A*/###/###", "6ga", "Carry the amulet to the exit."},
		{"@ */###/###", "", "The exit is open. Get to it."},
		{"@A#/###/###", "", "This map has no exit: roam as long as you like."},
	} {
		if got := play(t, c.board, c.moves).world().Goal(); got != c.want {
			t.Errorf("%s after %q: got %q", c.board, c.moves, got)
		}
	}
}

func TestChoicesJoinWhatIsAlike(t *testing.T) {
	w := play(t, "@C.C)/#####/#####", "6ga6ga6ga6gaud").world()
	got, err := w.Choices(rogue.Drop)
	want := []rogue.Choice{
		{Kind: "carrot", Label: "carrot (heals 5)", Count: 2, Action: rogue.Handle{Verb: rogue.Drop}},
		{Kind: "dust", Label: "dust", Count: 1, Action: rogue.Handle{Verb: rogue.Drop, Place: 1}},
		{Kind: "sword", Label: "sword (+2 attack, +1 damage), in use", Count: 1, Action: rogue.Handle{Verb: rogue.Drop, Place: 3}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("to drop: %v, %v", got, err)
	}
	if got, _ := w.Choices(rogue.Use); len(got) != 1 || got[0].Kind != "carrot" {
		t.Errorf("to use: %v", got)
	}
	if _, err := w.Choices(rogue.PickUp); err == nil || err.Error() != "there is nothing here to pick up" {
		t.Errorf("to pick up: %v", err)
	}
	if pack := w.Inventory(); len(pack) != 3 || pack[0].Use == nil || pack[1].Use != nil || pack[2].Use != nil || !pack[2].InUse {
		t.Errorf("inventory: %v", pack)
	}
}

func TestActionAt(t *testing.T) {
	w := play(t, "###/#@#/###", "").world()
	for p, want := range map[grid.Point]engine.Action{{X: 1, Y: 1}: rogue.Wait, {X: 1}: rogue.Walk(grid.Up), {}: nil} {
		if got, near := w.ActionAt(p); got != want || near != (want != nil) {
			t.Errorf("%v: got %v, %t", p, got, near)
		}
	}
}

func TestFeasibility(t *testing.T) {
	for board, want := range map[string]string{
		"@A*/###/###": "The player can reach the amulet and the exit.",
		"@S*/~##/A##": "The player can reach the amulet and the exit, by breaking through a cracked wall.",
		"@ */###/###": "The player can reach the exit. There is no amulet, so the exit is open.",
		"@*A/###/###": "The player cannot reach the amulet, so the map cannot be won.",
		"@A#/##*/###": "The player cannot reach the exit, so the map cannot be won.",
		"@A#/###/###": "The map has no exit, so it can be played but not won.",
	} {
		if ok, got := play(t, board, "").world().Feasibility(); got != want || ok != strings.HasPrefix(want, "The player can reach") {
			t.Errorf("%s: got %t, %q", board, ok, got)
		}
	}
}

func TestFeasibilityKnowsTheToolsAndTerrainOfVersion2(t *testing.T) {
	const lost = "so the map cannot be won"
	for row, want := range map[string]string{
		"@:_ *": "He may get there with the boots",
		"@(_S*": "He may get there with the mirror",
		"@:*A#": "He may get there with the boots",
		"@ _ *": lost,
		"@H_ *": lost,
		"@_: *": lost,
		"@:# *": lost,
		"@ = *": "by breaking through a fence.",
		"@=~=*": "by breaking through a cracked wall and a fence.",
		"@ X *": "The player can reach the exit. ",
	} {
		board := grid.VersionLine(2) + row + "\n#####\n#####"
		session, err := engine.Open(engine.NewRecord(rogue.Game{}, engine.BoardSetup(board), "0"), engine.Unpaced)
		if err != nil {
			t.Fatal(err)
		}
		ok, got := session.Start().World.(*rogue.World).Feasibility()
		if !strings.Contains(got, want) || ok == (want == lost) {
			t.Errorf("%s: got %t, %q", row, ok, got)
		}
	}
}

func TestFeasibilityLeavesRoomForCustomRules(t *testing.T) {
	_, got := playCustom(t, inventions, "@O*/###/###", "").world().Feasibility()
	if !strings.Contains(got, "can be won only if") {
		t.Errorf("a pit that can be crossed gives %q", got)
	}
}

func TestADungeonLevelBecomesAMap(t *testing.T) {
	symbols := enginetest.Open(t, rogue.Game{}, "seed=3").State().World.Symbols()
	w := play(t, grid.WriteText(symbols), "").world()
	if ok, text := w.Feasibility(); !ok || !grid.Equal(w.Symbols(), symbols) {
		t.Errorf("%s\n%s", text, grid.WriteText(w.Symbols()))
	}
}

func TestAKillIsDrawnAndExplained(t *testing.T) {
	from, to := grid.Pt(0, 0), grid.Pt(1, 0)
	want := []engine.Cue{
		{Effect: engine.Hit, Piece: 1, Kind: "player", From: from, To: to, Doer: 1},
		{Effect: engine.Destroy, Piece: 2, Kind: "spider", From: to, To: to, Doer: 1},
		{Effect: engine.Slide, Piece: 1, Kind: "player", From: from, To: to},
		{Effect: engine.Slide, Piece: 3, Kind: "rabbit", From: grid.Pt(2, 2), To: grid.Pt(3, 2)},
	}
	events := play(t, "@S###/#####/R   C", "666").Events()
	var got []engine.Cue
	for _, e := range events {
		cue := e.Cue()
		cue.Teller = nil
		got = append(got, cue)
	}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v", got)
	}
	if got := events[3].Explain(); got != "The rabbit at column 3, row 3 stepped right, because it wants the nearest carrot." {
		t.Errorf("got %q", got)
	}
}

func TestACrowdIsToldInOneShortSentence(t *testing.T) {
	g := play(t, meadow(40), strings.Repeat("5", 30))
	for turn := 1; turn <= g.Len(); turn++ {
		if story := g.Story(turn); len(story) > 200 {
			t.Errorf("turn %d: %s", turn, story)
		}
	}
}

func TestLabelsShowDamageOnce(t *testing.T) {
	for _, c := range []struct{ board, moves, want string }{
		{"@)#/###/###", "6sa", "sword (+2 attack, +1 damage), 7 HP left"},
		{"@C#/###/###", "6sa", "carrot (heals 2)"},
	} {
		if got, err := play(t, c.board, c.moves).world().Choices(rogue.PickUp); err != nil || got[0].Label != c.want {
			t.Errorf("got %v and %v, want %q", got, err, c.want)
		}
	}
	empty := rules.NewItem(rogue.Carrot).Damaged(5).(rules.Item)
	if got := empty.Note(); got != " (heals 0)" {
		t.Errorf("a carrot with no HP has the note %q", got)
	}
}

func TestTheStatusLineComesInParts(t *testing.T) {
	want := []rogue.Stat{
		{Kind: rogue.DepthStat, Text: "Level:1"},
		{Kind: rogue.HPStat, Text: "Hits:20(20)"},
		{Kind: rogue.AttackStat, Text: "Str:16(16)"},
		{Kind: rogue.GoldStat, Text: "Gold:10"},
		{Kind: rogue.DefenceStat, Text: "Armor:4"},
		{Kind: rogue.ExperienceStat, Text: "Exp: 1/0"},
	}
	if got := play(t, "@G#/###/###", "6ga").world().StatusLine(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyVersion2MarksThreatsAndKeepsScore(t *testing.T) {
	for version, want := range map[int]bool{0: false, 1: false, 2: true, 99: false} {
		if marks, scores := rogue.MarksThreats(version), rogue.KeepsScore(version); marks != want || scores != want {
			t.Errorf("version %d marks threats: %t, keeps score: %t", version, marks, scores)
		}
	}
}
