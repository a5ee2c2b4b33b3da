package solver

import (
	"strconv"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// EvenSeed tries seeds from firstSeed up for a versus deal that the first move
// does not decide. Failing that it returns the first seed.
func EvenSeed(start engine.Record, firstSeed int, pace engine.Pace) (string, error) {
	for i := range mostSeeds {
		start.Seed = strconv.Itoa(firstSeed + i)
		w, err := deal(start)
		if err == nil {
			err = pace(i, mostSeeds)
		}
		if err != nil {
			return "", err
		}
		if !decidedByFirstMove(w) {
			return start.Seed, nil
		}
	}
	return strconv.Itoa(firstSeed), nil
}

// decidedByFirstMove reports whether the first player can win at once or leave
// the second no safe move, or else has no move that keeps him in the game.
func decidedByFirstMove(w *robots.World) bool {
	hasAWay := false
	for _, d := range grid.Directions() {
		outlook := w.Foresee(robots.Move(d))
		if outlook.Wins {
			return true
		}
		if !outlook.Legal || outlook.Fatal || outlook.Teleports {
			continue
		}
		next, _, _ := w.Play(robots.Move(d), &engine.Dice{}) // it is legal; any dice will do for a robot on a portal
		safe, wins := chances(next.(*robots.World))
		if next.Status() == engine.Playing && !safe {
			return true
		}
		hasAWay = hasAWay || safe && !wins
	}
	return !hasAWay
}

// chances reports whether the mover has a move that is not fatal, and one that wins.
func chances(w *robots.World) (safe, wins bool) {
	for _, d := range grid.Directions() {
		outlook := w.Foresee(robots.Move(d))
		safe = safe || outlook.Legal && !outlook.Fatal
		wins = wins || outlook.Wins
	}
	return safe, wins
}
