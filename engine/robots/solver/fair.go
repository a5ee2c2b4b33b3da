package solver

import (
	"strconv"

	"robotworld/engine"
	"robotworld/engine/robots"
)

// GoodPar is the least par of a deal that takes some thought.
const GoodPar = 4

const (
	mostSeeds = 60
	dealPart  = 2 // of a usual budget for all seeds, because the player waits for a board
	seedPart  = 2 // of that for one seed, so that one hard deal does not use it all
)

// FairSeed tries seeds from firstSeed up for a deal with a sure win of par
// [GoodPar] or more, within one budget for them all. Failing that it returns
// the longest sure win that it saw, or else the first seed and its answer.
//
// The game, its version and its setup are those of start.
func FairSeed(start engine.Record, firstSeed int, pace engine.Pace) (seed string, solution Solution, err error) {
	drawn := start.Setup.Has(engine.BoardKey)
	var b *budget
	for i := range mostSeeds {
		start.Seed = strconv.Itoa(firstSeed + i)
		w, err := deal(start)
		if err != nil {
			return "", Solution{}, err
		}
		if b == nil {
			b = newBudget(w, pace)
			b.total /= dealPart
		}
		b.allow(seedPart)
		found := solve(w, b)
		if i == 0 || len(found.Moves) > len(solution.Moves) {
			seed = start.Seed
			solution = found
		}
		b.report()
		if b.err != nil {
			return "", Solution{}, b.err
		}
		if drawn || w.Mode() == robots.Versus || len(solution.Moves) >= GoodPar || b.spent == b.total {
			break
		}
	}
	return seed, solution, nil
}

func deal(r engine.Record) (*robots.World, error) {
	session, err := engine.Open(r.Start(), engine.Unpaced)
	if err != nil {
		return nil, err
	}
	w, ok := session.State().World.(*robots.World)
	if !ok {
		return nil, ErrNotRobotWars
	}
	return w, nil
}
