package player

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// Exercise 2: a player for RobotWars.
//
// Lead the robots into scrap and into each other. To see what you can ask:
//
//	go doc robotworld/engine/robots World
//	go doc robotworld/engine/robots Outlook

// player plays one game. Give it fields if it should remember something.
type player struct{}

// New is called once for each game.
func New() engine.Agent { return &player{} }

// Act chooses the move for one turn.
func (p *player) Act(seen engine.Observation) engine.Action {
	world := seen.(*robots.World)
	return chooseMove(world)
}

// chooseMove stays put and hopes for the best.
func chooseMove(world *robots.World) robots.Move {
	return robots.Move(grid.Stay)
}
