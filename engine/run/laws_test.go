package run_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/run"
)

func TestLaws(t *testing.T) {
	upgrades := firstUpgrades(t)
	enginetest.Laws{
		Game: run.Game{},
		Setup: func(t *rapid.T) engine.Fields {
			var names []string
			for _, u := range rapid.SliceOfN(rapid.SampledFrom(upgrades), 0, 20).Draw(t, "upgrades") {
				names = append(names, u.Name)
			}
			wave := rapid.IntRange(1, 20).Draw(t, "wave")
			return engine.Fields{run.WaveKey: strconv.Itoa(wave), run.UpgradesKey: strings.Join(names, ",")}
		},
		Action: func(t *rapid.T, world engine.World) engine.Action {
			// Most random actions are fatal, which would end every run at once.
			w := world.(*run.World)
			if w.Cleared() {
				return run.Choose(rapid.IntRange(0, 2).Draw(t, "choice"))
			}
			safe := slices.DeleteFunc(append(aimed(w), run.WaitOut{}), func(a engine.Action) bool {
				next, certain := w.Try(a)
				return certain && next.Status() == engine.Lost
			})
			return rapid.SampledFrom(append(safe, run.Teleport{})).Draw(t, "action")
		},
		Holds: func(t *rapid.T, world engine.World) {
			w := world.(*run.World)
			for _, a := range aimed(w) {
				checkOutlook(t, w, a)
			}
			checkPromises(t, w)
		},
	}.Check(t)
}

// aimed lists every step, and every use of a tool in stock.
func aimed(w *run.World) (actions []engine.Action) {
	for _, d := range grid.Directions() {
		actions = append(actions, run.Step(d))
		for _, stock := range w.Stock() {
			actions = append(actions, run.Use{Tool: stock.Tool, Toward: d})
		}
	}
	return actions
}

// checkOutlook checks that a preview is the whole truth, and that the events account for the score.
func checkOutlook(t *rapid.T, w *run.World, a engine.Action) {
	outlook := w.Foresee(a)
	end, events, err := engine.Step(engine.State{World: w, Dice: engine.NewDice(a.Token())}, a)
	if outlook.Legal != (err == nil) {
		t.Fatalf("%s: foreseen as legal: %v, but played with error %v", a.Token(), outlook.Legal, err)
	}
	if err != nil {
		return
	}
	next := end.World.(*run.World)
	if outlook.Fatal != (next.Status() == engine.Lost) {
		t.Fatalf("%s: foreseen as fatal: %v, but the verdict is %q", a.Token(), outlook.Fatal, next.Verdict())
	}
	after := outlook.After
	if after != nil && (after.Score() != next.Score() || after.Field().Position() != next.Field().Position()) {
		t.Fatalf("%s: another position was foreseen", a.Token())
	}
	points := 0
	for _, event := range events {
		if scored, ok := event.(run.Scored); ok {
			points += scored.Points()
		}
	}
	if w.Score()+points != next.Score() {
		t.Fatalf("%s: the events tell of %d points, but the score went from %d to %d",
			a.Token(), points, w.Score(), next.Score())
	}
}

// checkPromises checks that a safe teleport is safe, and that a wait ends the wave or the run.
func checkPromises(t *rapid.T, w *run.World) {
	if w.Cleared() != (len(w.Offers()) == 3) {
		t.Fatalf("cleared: %v, with %d offers", w.Cleared(), len(w.Offers()))
	}
	if w.Cleared() || w.Status() != engine.Playing {
		return
	}
	landed, _, err := engine.Step(engine.State{World: w}, run.Teleport{})
	if err != nil || w.Teleports() > 0 && landed.Status() != engine.Playing {
		t.Fatalf("a teleport failed: %v %s", err, landed.Verdict())
	}
	waited, _ := w.Try(run.WaitOut{})
	if !waited.Cleared() && waited.Status() == engine.Playing || waited.Teleports() > 3 {
		t.Fatalf("a wait left %d robots and %d teleports", waited.Field().RobotsLeft(), waited.Teleports())
	}
}
