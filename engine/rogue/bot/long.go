package bot

import (
	"strconv"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
)

const levels = 5

// LongGame returns the record of a version 1 dungeon that is still going after so
// many turns, which must be fewer than [engine.MaxTurns]. The turns are spread
// evenly over the levels, and nearly all are steps. Its String is the link.
func LongGame(turns int) engine.Record {
	for seed := 1; ; seed++ {
		s, err := engine.Open(engine.Record{Game: rogue.Game{}, Version: 1, Seed: strconv.Itoa(seed)}, engine.Unpaced)
		if err != nil {
			panic("bot: a dungeon was refused: " + err.Error())
		}
		linger(s, turns)
		if observe(s).Status() == engine.Playing {
			return s.Record()
		}
	}
}

// linger plays sensibly, but when it is about to leave a level early it strolls
// there until that level's share of the turns is spent.
func linger(s *engine.Session, turns int) {
	var explorer, stroller Bot
	dice := engine.NewDice("stroll")
	stroll := func(seen rogue.Observation) *rogue.Journey { return seen.Travel(someFloor(seen, &dice)) }
	depth, strollUntil := 1, 0
	for s.State().Turn < turns {
		seen, turn := observe(s), s.State().Turn
		var action engine.Action
		if turn < strollUntil {
			action = stroller.choose(seen, stroll)
		} else {
			action = explorer.Act(seen)
		}
		if turn >= strollUntil && leaves(seen, action) {
			strollUntil = turns * depth / levels
			if turn < strollUntil {
				explorer = Bot{}
				stroller = Bot{}
				continue
			}
			depth++
		}
		if err := s.Play(action); err != nil {
			return // the player is dead
		}
	}
}

// leaves reports whether the action is a step onto the stairs or the exit.
func leaves(seen rogue.Observation, action engine.Action) bool {
	walk, ok := action.(rogue.Walk)
	if !ok {
		return false
	}
	kinds := seen.Square(seen.Player().Step(grid.Direction(walk))).Kinds
	return kinds == content.Stairs.Name || kinds == content.Exit.Name
}

// someFloor returns a random square that the player knows to be bare, or his own.
func someFloor(seen rogue.Observation, dice *engine.Dice) grid.Point {
	bare := []grid.Point{seen.Player()}
	for p, square := range seen.Board().All() {
		if square.Kinds == "" {
			bare = append(bare, p)
		}
	}
	return bare[dice.Roll(len(bare))]
}
