package solver

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/robots"
)

// ParUpTo returns the par of a first position, or 0 if no sure win is as short
// as most. It fails where it cannot be sure, so an answer is a fact about the
// rules, and no tuning of the solver can change it.
//
// effort counts the work done. Ten million take about a second in a browser.
func ParUpTo(w *robots.World, most int, pace engine.Pace) (par, effort int, err error) {
	if w.Mode() == robots.Versus {
		return 0, 0, errors.New("a versus game has no par")
	}
	b := newBudget(w, pace)
	s := newSearch(robots.NewScout(w), b, w.Position())
	solution := Solution{Answer: NoSureWin}
	for moves := 0; moves < most && solution.Answer == NoSureWin; moves++ {
		solution = s.runOneMoveDeeper()
	}
	if b.err == nil && solution.Answer == Unknown {
		b.err = errors.New("the board is too large and crowded to find its par")
	}
	return len(solution.Moves), b.spent * (baseCost + w.RobotsLeft()), b.err
}
