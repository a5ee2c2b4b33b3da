package run_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
	"robotworld/engine/run"
	"robotworld/engine/run/bot"
)

func open(tb testing.TB, link string) *run.World {
	tb.Helper()
	return enginetest.Open(tb, run.Game{}, link).State().World.(*run.World)
}

// details spells all of a run that its board does not show.
func details(world engine.World) string {
	w := world.(*run.World)
	facts := []string{fmt.Sprintf("wave %d, score %d, teleports %d", w.Wave(), w.Score(), w.Teleports())}
	for _, stock := range w.Stock() {
		facts = append(facts, fmt.Sprint(stock.Tool.Name, " ", stock.Uses))
	}
	for _, u := range w.Offers() {
		facts = append(facts, "offers "+u.Name)
	}
	return strings.Join(facts, ", ") + "\n"
}

func TestPictures(t *testing.T) {
	enginetest.Pictures(t, run.Game{}, "testdata/rules/*.txtar", details)
}

func TestGoldenLinks(t *testing.T) { enginetest.Golden(t, run.Game{}, "testdata/golden/*.txtar") }

func TestVersion1IsPinned(t *testing.T) {
	enginetest.Pinned(t, run.Game{}, "testdata/pinned-v1.txt", details)
}

func BenchmarkOpenThirtyWaves(b *testing.B) {
	golden, err := txtar.ParseFile("testdata/golden/thirty-waves.txtar")
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		open(b, strings.TrimSpace(string(golden.Files[0].Data)))
	}
}

func TestEveryWaveBeginsAtADistanceAndGrows(t *testing.T) {
	robotsBefore := 0
	introduced := map[string]bool{"player": true, "robot": true, "scrap": true}
	for wave := 1; wave <= 99; wave++ {
		w := open(t, fmt.Sprintf("seed=%d&wave=%[1]d", wave))
		for _, kind := range w.Newcomers() {
			introduced[kind.Name] = true
		}
		for p, square := range w.Board().All() {
			if square.Kinds != "" && (!introduced[square.Kinds] || p != w.Player() && p.KingSteps(w.Player()) <= 2) {
				t.Errorf("wave %d has %s at %v, too near or with no introduction", wave, square.Kinds, p)
			}
		}
		if robots := w.Field().RobotsLeft(); robots < robotsBefore || robots == robotsBefore && wave <= 46 {
			t.Errorf("wave %d has %d robots after %d", wave, robots, robotsBefore)
		}
		robotsBefore = w.Field().RobotsLeft()
	}
}

// The solver knows only the classic rules, so it is a witness from outside.
func TestTheFirstFiveWavesHaveASureWinWhateverTheUpgrades(t *testing.T) {
	var names []string
	for _, u := range firstUpgrades(t) {
		names = append(names, u.Name)
	}
	for seed := range 40 {
		link := fmt.Sprintf("seed=%d&wave=%d", seed, 1+seed%5)
		board := engine.Fields{"board": grid.WriteText(open(t, link).Symbols())}
		classic := enginetest.Open(t, robots.Game{}, board.String()).State().World.(*robots.World)
		solution, err := solver.Solve(classic, engine.Unpaced)
		if err != nil || solution.Answer != solver.SureWin {
			t.Fatalf("%s has no sure win (%v)", link, err)
		}
		var tokens []string
		for _, move := range solution.Moves {
			tokens = append(tokens, move.Token())
		}
		moves := "&moves=" + strings.Join(tokens, "")
		for _, upgrades := range []string{"", strings.Join(names, ",")} {
			if !open(t, link+"&upgrades="+upgrades+moves).Cleared() {
				t.Errorf("%s%s with %q does not clear the wave", link, moves, upgrades)
			}
		}
	}
}

func TestASeedHasTheSameWavesHoweverItIsPlayed(t *testing.T) {
	session := enginetest.Open(t, run.Game{}, "seed=3")
	agent := &bot.Planner{}
	var action engine.Action = run.Teleport{}
	for session.State().World.(*run.World).Wave() < 8 {
		if err := session.Play(action); err != nil {
			t.Fatal(err)
		}
		action = agent.Act(session.State().World.Observe())
	}
	if !grid.Equal(session.State().World.Board(), open(t, "seed=3&wave=8").Board()) {
		t.Error("wave 8 depends on the play before it")
	}
}

func TestTheOddsAreThoseOfTheGamble(t *testing.T) {
	const board, tries = "&board=@..../...../..R../...../#...*", 600
	survived := 0
	odds := 0.0
	for seed := range tries {
		link := fmt.Sprint("seed=", seed, board, "&moves=t")
		w := open(t, link)
		if w.Cleared() {
			survived++
			odds++
			continue
		}
		safe, all := w.Odds()
		odds += float64(safe) / float64(all)
		if open(t, link+"t").Status() == engine.Playing {
			survived++
		}
	}
	if miss := float64(survived) - odds; miss < -40 || miss > 40 || survived == tries {
		t.Errorf("%d of %d gambles were survived, but the odds promised %.0f", survived, tries, odds)
	}
}

func TestBadLinksAreRefusedWithTheirCause(t *testing.T) {
	for link, cause := range map[string]string{
		"wave=0": "from 1 to 99", "wave=x": "from 1 to 99", "upgrades=wings": "no upgrade “wings”",
		"board=@.P/.../..R": "one player", "board=@.............R/./.": "14x14", "board=@../.../...": "no robot",
		"moves=é": "not a move", "moves=l": "needs a digit", "moves=l0": "needs a digit",
		"moves=l8": "no leap left", "moves=c": "no upgrade to choose",
	} {
		fields, _ := engine.ParseLink("seed=1&" + link)
		record, _ := engine.ReadRecord(fields, run.Game{})
		_, err := engine.Open(record, engine.Unpaced)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want %q", link, err, cause)
		}
	}
}

func TestEveryUpgradeIsOfferedSomeTime(t *testing.T) {
	offered := map[*run.Upgrade]bool{}
	for seed := range 30 {
		for _, u := range open(t, fmt.Sprint("board=@*R/.../...&upgrades=push,leap&moves=5&seed=", seed)).Offers() {
			offered[u] = true
		}
	}
	never := slices.DeleteFunc(firstUpgrades(t), func(u *run.Upgrade) bool { return offered[u] })
	if len(never) != 1 || never[0].Name != "push" {
		t.Errorf("%d upgrades were never offered; want only push, which is held", len(never))
	}
}

// firstUpgrades returns the upgrades of version 1.
func firstUpgrades(t *testing.T) []*run.Upgrade {
	t.Helper()
	return enginetest.Open(t, run.Game{}, "v=1&seed=1").State().World.(*run.World).Upgrades()
}
