package grader

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/players"
)

// playerTips has a tip for each step, in the words of Go.
var playerTips = []string{
	"world.Foresee(move).Legal says whether a move is allowed.",
	"Try each of grid.Directions(), and keep a move only if world.Foresee(move) is Legal and not Fatal.",
	"world.Foresee(move).Wins says whether a move wrecks the last robot.",
	"world.Play(move, new(engine.Dice)) returns the world after a move, and leaves this one as it is. " +
		"Try every move there too.",
	"Search deeper. Many lines lead to the same world, so keep each world.Position() in a map, and search it once.",
	"Some boards have no sure win. There, head for a portal (Foresee says Teleports) while you still can.",
}

// Player grades an agent for RobotWars. newPlayer makes one for each game.
func Player(newPlayer func() engine.Agent) Exercise {
	return Exercise{
		Name: "player", Steps: playerSteps(newPlayer),
		Measure:      fmt.Sprintf("wins in %d classic games", len(classicGames.Seeds)),
		playForScore: func() ([]arena.Result, error) { return play(classicGames, newPlayer) },
	}
}

func playerSteps(newPlayer func() engine.Agent) (steps []Step) {
	for i, step := range players.ClassicSteps() {
		steps = append(steps, Step{Name: step.Title, tip: playerTips[i], check: func() error {
			return step.Grade(agents{newPlayer, map[int]engine.Agent{}}, exercises.WorkshopSecret)
		}})
	}
	return steps
}

// agents is a [players.Player] with an agent for each game.
type agents struct {
	newAgent func() engine.Agent
	byGame   map[int]engine.Agent
}

func (a agents) Choose(turns []players.Turn) (actions []engine.Action, _ error) {
	for _, turn := range turns {
		// Made within the turn, where a panic is caught.
		agent := engine.AgentFunc(func(seen engine.Observation) engine.Action {
			if turn.First {
				a.byGame[turn.Game] = a.newAgent()
			}
			return a.byGame[turn.Game].Act(seen)
		})
		action, err := arena.Ask(agent, turn.World, patience)
		if err != nil {
			return actions, faultOf(err)
		}
		actions = append(actions, action)
	}
	return actions, nil
}
