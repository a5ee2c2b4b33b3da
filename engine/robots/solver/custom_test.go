package solver_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
	"robotworld/engine/rogue"
)

// withOddRobot returns one of endless games whose robot steps by no sensible
// rule: toward the player, away, off the board or not at all, up to four times.
func withOddRobot(n int) robots.Game {
	step := func(c robots.Chase) (grid.Direction, string) {
		dice := engine.NewDice(fmt.Sprint(n, c))
		if dice.Roll(2) == 0 {
			return c.Robot.Toward(c.Player), ""
		}
		return grid.Directions()[dice.Roll(9)], ""
	}
	odd := robots.RobotType{Name: "odd", Symbol: 'Z', Steps: 1 + n%4, Chaser: robots.ChaserFunc(step)}
	return robots.Game{}.With(odd)
}

func TestSolverIsRightForAnyWayOfStepping(t *testing.T) {
	answers := map[solver.Answer]int{}
	for n := range 120 {
		link := fmt.Sprint("size=5x4&robots=1&odd=1&scrap=1&walls=1&portals=1&seed=", n)
		start := enginetest.Open(t, withOddRobot(n), link).State()
		solution := solve(t, start)
		par := plainPar(start)
		if len(solution.Moves) != par || (solution.Answer == solver.NoSureWin) != (par == 0) {
			t.Fatalf("%s: got %+v, want par %d", link, solution, par)
		}
		advice := advise(t, start)
		if strings.Contains(advice.Text, "cannot be saved") && canBeWonByLuck(start, map[string]bool{}) {
			t.Errorf("%s: %q", link, advice.Text)
		}
		answers[solution.Answer]++
	}
	if answers[solver.SureWin] < 20 || answers[solver.NoSureWin] < 20 {
		t.Errorf("the boards are too one-sided to prove much: %v", answers)
	}
}

func TestFairSeedDealsByTheRulesOfItsRecord(t *testing.T) {
	game := withOddRobot(0)
	start := engine.NewRecord(game, engine.Fields{"size": "7x7", "robots": "0", "odd": "3"}, "")
	seed, solution, err := solver.FairSeed(start, 1, engine.Unpaced)
	if err != nil || len(solution.Moves) < solver.GoodPar {
		t.Fatalf("got %+v, %v", solution, err)
	}
	start.Seed = seed
	if again := solve(t, enginetest.Open(t, game, start.String()).State()); !slices.Equal(again.Moves, solution.Moves) {
		t.Errorf("%s is not the board that was solved", start)
	}

	start.Version = game.Version() + 1
	if _, _, err := solver.FairSeed(start, 1, engine.Unpaced); !errors.Is(err, engine.ErrTooNew) {
		t.Errorf("a version that does not exist gives %v", err)
	}
	_, _, err = solver.FairSeed(engine.NewRecord(rogue.Game{}, nil, ""), 1, engine.Unpaced)
	if !errors.Is(err, solver.ErrNotRobotWars) {
		t.Errorf("another game gives %v", err)
	}
}
