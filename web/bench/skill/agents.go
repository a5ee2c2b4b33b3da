package main

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/run"
	"robotworld/engine/run/bot"
)

// These agents are measured beside [bot.Planner]. The distance between their
// results shows how much of a run is skill.

// random takes any step that is safe, and teleports when there is none.
type random struct{ dice engine.Dice }

// Act implements [engine.Agent].
func (r *random) Act(seen engine.Observation) engine.Action {
	w := seen.(*run.World)
	if w.Cleared() {
		return run.Choose(r.dice.Roll(len(w.Offers())))
	}
	safe := slices.DeleteFunc(bot.Steps(), func(a engine.Action) bool {
		outlook := w.Foresee(a)
		return !outlook.Legal || outlook.Fatal
	})
	if len(safe) == 0 {
		return run.Teleport{}
	}
	return safe[r.dice.Roll(len(safe))]
}

// greedy takes the safe step or wait that scores most at once. With none it
// does the same among its tools, and only then teleports.
type greedy struct{ dice engine.Dice }

// Act implements [engine.Agent].
func (g *greedy) Act(seen engine.Observation) engine.Action {
	w := seen.(*run.World)
	if w.Cleared() {
		return run.Choose(g.dice.Roll(len(w.Offers())))
	}
	for _, actions := range [][]engine.Action{append(bot.Steps(), run.WaitOut{}), bot.Uses(w)} {
		if best := richest(w, actions); len(best) > 0 {
			return best[g.dice.Roll(len(best))]
		}
	}
	return run.Teleport{}
}

// richest returns those of the safe actions that score most.
func richest(w *run.World, actions []engine.Action) (best []engine.Action) {
	most := 0
	for _, a := range actions {
		next, safe := bot.TrySafely(w, a)
		if !safe || next.Score() < most {
			continue
		}
		if next.Score() > most {
			best = nil
			most = next.Score()
		}
		best = append(best, a)
	}
	return best
}
