package rabbit

import "robotworld/engine/rogue"

// Exercise 1: a rabbit that outlives a carrot field.
//
// It has 10 HP, loses 1 each round, and starves when it falls under 0. On a
// carrot it eats what it lacks, until the carrot's 5 HP are gone. It steps up,
// down, left or right, as in rogue.Walk(grid.Left). To see what you can ask:
//
//	go doc robotworld/engine/rogue/rules Situation
//
// Finding the way is your job, so leave out its three Toward methods.

// Mind decides for every rabbit in the game.
type Mind struct{}

// Decide chooses what to do with one turn. So far the rabbit hops about at random.
func (Mind) Decide(s rogue.Situation) rogue.Intent {
	return rogue.Intent{Action: s.Wander(), Why: "it has no plan"}
}
