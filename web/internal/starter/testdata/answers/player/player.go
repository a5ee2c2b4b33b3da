package player

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

func New() engine.Agent {
	return engine.AgentFunc(func(seen engine.Observation) engine.Action {
		return chooseMove(seen.(*robots.World))
	})
}

// line is a world that some moves lead to, and the first of those moves.
type line struct {
	world *robots.World
	first robots.Move
}

// chooseMove searches breadth first for a win that needs no luck. Failing that
// it heads for the nearest portal, or else lasts as long as it can.
func chooseMove(start *robots.World) robots.Move {
	var toPortal robots.Move
	lasting := robots.Move(grid.Stay)
	seen := map[robots.Position]bool{start.Position(): true}
	for queue := []line{{world: start}}; len(queue) > 0; queue = queue[1:] {
		for _, d := range grid.Directions() {
			here, move := queue[0], robots.Move(d)
			if here.world == start {
				here.first = move
			}
			outlook := here.world.Foresee(move)
			switch {
			case !outlook.Legal || outlook.Fatal:
			case outlook.Wins:
				return here.first
			case outlook.Teleports && toPortal == 0:
				toPortal = here.first
			case !outlook.Teleports:
				lasting = here.first
				next := after(here.world, move)
				if !seen[next.Position()] {
					seen[next.Position()] = true
					queue = append(queue, line{next, here.first})
				}
			}
		}
	}
	if toPortal != 0 {
		return toPortal
	}
	return lasting
}

// after plays a legal move. The dice only guess where a robot on a portal lands.
func after(world *robots.World, move robots.Move) *robots.World {
	next, _, _ := world.Play(move, new(engine.Dice))
	return next.(*robots.World)
}
