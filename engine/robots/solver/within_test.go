package solver_test

import (
	"strconv"
	"testing"

	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

func TestParUpToAgreesWithTheWholeSearch(t *testing.T) {
	for seed := range 60 {
		dice := engine.NewDice(strconv.Itoa(seed))
		world, _, err := robots.Game{}.Rules(1).Deal(nil, &dice)
		if err != nil {
			t.Fatal(err)
		}
		solution, _ := solver.Solve(world.(*robots.World), engine.Unpaced)
		for most := 1; most <= 10; most++ {
			want := len(solution.Moves)
			if want > most {
				want = 0
			}
			if par, _, err := solver.ParUpTo(world.(*robots.World), most, engine.Unpaced); par != want || err != nil {
				t.Errorf("seed %d up to %d: got %d (%v), want %d", seed, most, par, err, want)
			}
		}
	}
}
