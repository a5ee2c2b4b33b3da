package main

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// act takes the first move that is not fatal.
func act(seen engine.Observation) engine.Action {
	world := seen.(*robots.World)
	for _, d := range grid.Directions() {
		outlook := world.Foresee(robots.Move(d))
		if outlook.Legal && !outlook.Fatal {
			return robots.Move(d)
		}
	}
	return robots.Move(grid.Stay)
}

func main() {
	contest := arena.Contest{Game: robots.Game{}, Seeds: arena.Seeds(3)}
	newAgent := func() engine.Agent { return engine.AgentFunc(act) }
	for _, result := range arena.Play(contest, newAgent) {
		fmt.Println(result.Score, result.Link)
	}
}
