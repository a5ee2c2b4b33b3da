package puzzles

import (
	"errors"
	"fmt"

	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// These two decide every day's board, past and future, so they never change.
const (
	// DailyVersion is the version of the rules under which a daily seed is dealt.
	DailyVersion  = 1
	leastDailyPar = 4
)

// Daily returns the seed of a date's board: the first of that date's seeds
// whose classic deal has a sure win of par 4 or more. That is a fact about the
// rules, so tuning the solver cannot change it.
func Daily(year, month, day int, pace engine.Pace) (seed string, err error) {
	for attempt := 1; ; attempt++ {
		seed = fmt.Sprintf("daily-%04d-%02d-%02d-%d", year, month, day, attempt)
		dice := engine.NewDice(seed)
		world, _, err := robots.Game{}.Rules(DailyVersion).Deal(nil, &dice)
		if err != nil {
			return "", err
		}
		switch solution, err := solver.Solve(world.(*robots.World), pace); {
		case err != nil:
			return "", err
		case solution.Answer == solver.Unknown: // to skip it would make the board depend on the budget
			return "", errors.New("the solver's budget is too small for a classic board")
		case len(solution.Moves) >= leastDailyPar:
			return seed, nil
		}
	}
}
