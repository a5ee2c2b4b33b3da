// Package bot holds three programs that play RobotWars Run, from careless to
// careful. None sees the dice. The distance between their results shows how
// much of the game is skill.
package bot

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/run"
)

// Random takes any step that is safe, and teleports when there is none.
type Random struct{ Dice engine.Dice }

// Act implements [engine.Agent].
func (r *Random) Act(seen engine.Observation) engine.Action {
	w := seen.(*run.World)
	if w.Cleared() {
		return run.Choose(r.Dice.Roll(len(w.Offers())))
	}
	safe := slices.DeleteFunc(steps(), func(a engine.Action) bool {
		outlook := w.Foresee(a)
		return !outlook.Legal || outlook.Fatal
	})
	if len(safe) == 0 {
		return run.Teleport{}
	}
	return safe[r.Dice.Roll(len(safe))]
}

// Greedy takes the safe step or wait that scores most at once. With none it
// does the same among its tools, and only then teleports.
type Greedy struct{ Dice engine.Dice }

// Act implements [engine.Agent].
func (g *Greedy) Act(seen engine.Observation) engine.Action {
	w := seen.(*run.World)
	if w.Cleared() {
		return run.Choose(g.Dice.Roll(len(w.Offers())))
	}
	for _, actions := range [][]engine.Action{append(steps(), run.WaitOut{}), uses(w)} {
		if best := richest(w, actions); len(best) > 0 {
			return best[g.Dice.Roll(len(best))]
		}
	}
	return run.Teleport{}
}

// richest returns those of the safe actions that score most.
func richest(w *run.World, actions []engine.Action) (best []engine.Action) {
	most := 0
	for _, a := range actions {
		next, safe := trySafely(w, a)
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

func trySafely(w *run.World, a engine.Action) (next *run.World, safe bool) {
	next, certain := w.Try(a)
	return next, certain && next.Status() == engine.Playing
}

func steps() (all []engine.Action) {
	for _, d := range grid.Directions() {
		all = append(all, run.Step(d))
	}
	return all
}

// uses lists the ways to use the tools in stock.
func uses(w *run.World) (all []engine.Action) {
	for _, stock := range w.Stock() {
		for _, d := range grid.Directions() {
			if stock.Uses > 0 && (stock.Tool.Reach == 0) == (d == grid.Stay) {
				all = append(all, run.Use{Tool: stock.Tool, Toward: d})
			}
		}
	}
	return all
}
