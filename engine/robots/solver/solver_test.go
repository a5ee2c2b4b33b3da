package solver_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// smallBoard names one of endless small deals, which go through every variation.
func smallBoard(seed int) string {
	variations := []string{
		"size=6x6&robots=2&scrap=1",
		"size=7x6&robots=3&scrap=1&portals=0",
		"size=6x5&robots=2&scrap=1&walls=4",
		"size=6x6&robots=2&scrap=1&portals=3",
		"size=7x7&robots=1&fast=1&scrap=2&portals=2",
		"size=6x7&robots=1&diagonal=2&scrap=1",
		"size=5x5&robots=1&scrap=1&walls=2&mode=coop",
		"size=6x5&robots=1&diagonal=1&fast=1&scrap=2&walls=3&portals=1&mode=coop",
	}
	return fmt.Sprint(variations[seed%len(variations)], "&seed=", seed)
}

// plainPar is the fewest moves to a sure win by the plainest search, or 0 if
// there is none. It knows a random draw by its having changed the dice.
func plainPar(start engine.State) int {
	seen := map[string]bool{}
	for level := []engine.State{start}; len(level) > 0; {
		var nextLevel []engine.State
		for _, state := range level {
			for _, d := range grid.Directions() {
				next, _, err := engine.Step(state, robots.Move(d))
				if err != nil || next.Dice != state.Dice || next.Status() == engine.Lost {
					continue
				}
				if next.Status() == engine.Won {
					return next.Turn - start.Turn
				}
				if key := picture(next); !seen[key] {
					seen[key] = true
					nextLevel = append(nextLevel, next)
				}
			}
		}
		level = nextLevel
	}
	return 0
}

func picture(state engine.State) string {
	return fmt.Sprint(worldOf(state).Mover(), grid.WriteText(state.World.Symbols()))
}

func TestSolverAgreesWithAPlainSearch(t *testing.T) {
	answers := map[solver.Answer]int{}
	for seed := range 1000 {
		start := open(t, smallBoard(seed)).State()
		solution := solve(t, start)
		par := plainPar(start)
		if len(solution.Moves) != par || (solution.Answer == solver.NoSureWin) != (par == 0) {
			t.Fatalf("%s: got %+v, want par %d", smallBoard(seed), solution, par)
		}
		answers[solution.Answer]++
	}
	if answers[solver.SureWin] < 200 || answers[solver.NoSureWin] < 200 {
		t.Errorf("the boards are too one-sided to prove much: %v", answers)
	}
}

func TestFollowingHintsWinsInExactlyPar(t *testing.T) {
	for seed := range 1000 {
		session := open(t, smallBoard(seed))
		par := len(solve(t, session.State()).Moves)
		for left := par; left > 0; left-- {
			advice := advise(t, session.State())
			m, err := worldOf(session.State()).MoveTo(advice.Square)
			if err != nil || !advice.Points || !strings.Contains(advice.Text, fmt.Sprint("sure win in ", left)) ||
				session.Play(m) != nil {
				t.Fatalf("%s with %d moves left: %+v, %v", smallBoard(seed), left, advice, err)
			}
		}
		if end := session.State(); par > 0 && (end.Status() != engine.Won || end.Dice != session.Start().Dice) {
			t.Fatalf("%s: %d hints did not lead to a sure win", smallBoard(seed), par)
		}
	}
}

func TestFinishedAndVersusGamesNeedNoSearch(t *testing.T) {
	for link, want := range map[string]solver.Answer{
		"board=@*R/.../...&moves=5":     solver.SureWin,
		"board=@R./.../...&moves=5":     solver.NoSureWin,
		"board=@*R/.../P..&mode=versus": solver.Unknown,
	} {
		state := open(t, link).State()
		if got := solve(t, state); got.Answer != want || got.Moves != nil || advise(t, state).Points {
			t.Errorf("%s: got %+v", link, got)
		}
	}
}

// tooLarge has no sure win, and far too many positions to prove it.
const tooLarge = "size=80x80&robots=1&scrap=0&walls=300&mode=coop&seed=0"

func TestSpentBudgetIsUnknown(t *testing.T) {
	advice := advise(t, open(t, tooLarge).State())
	if advice.Answer != solver.Unknown || advice.Points || !strings.Contains(advice.Text, "unknown") {
		t.Errorf("got %+v", advice)
	}
}

func TestPaceAbandonsEverySearch(t *testing.T) {
	session := open(t, tooLarge)
	stop := errors.New("stop")
	w := worldOf(session.State())
	record := session.Record()
	for name, work := range map[string]func(engine.Pace) error{
		"Solve":       func(pace engine.Pace) error { _, err := solver.Solve(w, pace); return err },
		"Advise":      func(pace engine.Pace) error { _, err := solver.Advise(w, pace); return err },
		"LastSureWin": func(pace engine.Pace) error { _, _, err := solver.LastSureWin(record, pace); return err },
		"FairDeal":    func(pace engine.Pace) error { _, _, err := fairDeal(record.Setup, 1, pace); return err },
	} {
		calls := 0
		err := work(func(_, _ int) error {
			calls++
			if calls >= 3 {
				return stop
			}
			return nil
		})
		if !errors.Is(err, stop) || calls != 3 {
			t.Errorf("%s: got %v after %d calls", name, err, calls)
		}
	}
}
