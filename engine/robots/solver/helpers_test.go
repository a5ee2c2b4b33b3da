package solver_test

import (
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

func open(tb testing.TB, link string) *engine.Session {
	tb.Helper()
	return enginetest.Open(tb, robots.Game{}, link)
}

func worldOf(state engine.State) *robots.World { return state.World.(*robots.World) }

func solve(tb testing.TB, state engine.State) solver.Solution {
	tb.Helper()
	solution, err := solver.Solve(worldOf(state), engine.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	return solution
}

func advise(tb testing.TB, state engine.State) solver.Advice {
	tb.Helper()
	advice, err := solver.Advise(worldOf(state), engine.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	return advice
}

func fairDeal(setup engine.Fields, firstSeed int, pace engine.Pace) (string, solver.Solution, error) {
	return solver.FairSeed(engine.NewRecord(robots.Game{}, setup, ""), firstSeed, pace)
}
