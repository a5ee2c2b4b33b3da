package solver

import (
	"robotworld/engine"
	"robotworld/engine/robots"
)

// FairDeal is [FairSeed] for the newest version of the standard game.
func FairDeal(setup engine.Fields, firstSeed int, pace engine.Pace) (seed string, solution Solution, err error) {
	return FairSeed(engine.NewRecord(robots.Game{}, setup, ""), firstSeed, pace)
}
