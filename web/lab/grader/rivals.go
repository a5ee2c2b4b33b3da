package grader

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
	"robotworld/engine/rogue"
)

// The naive rivals do what the starter's files do before a student changes them.
var (
	newNaivePlayer = always(robots.Move(grid.Stay))
	naiveRobot     = robots.RobotType{Name: "naive", Symbol: 'N', Chaser: robots.ChaserFunc(naiveStep)}
)

// Naive returns the exercises as they are handed out.
func Naive() []Exercise {
	return []Exercise{Rabbit(naiveRabbit{}), Player(newNaivePlayer), Robot(naiveRobot)}
}

// BuiltIn returns the exercises with RobotWorld's own pieces, in the same order. Its robot is the fast one.
func BuiltIn() []Exercise {
	fast := robots.RobotType{Name: "twice", Symbol: 'T', Steps: 2, Chaser: robots.ChaserFunc(naiveStep)}
	return []Exercise{Rabbit(rogue.Rabbit.Behaviour), Player(newHintedPlayer), Robot(fast)}
}

type naiveRabbit struct{}

func (naiveRabbit) Decide(s rogue.Situation) rogue.Intent {
	return rogue.Intent{Action: s.Wander(), Why: "it has no plan"}
}

func naiveStep(c robots.Chase) (grid.Direction, string) { return c.Robot.Toward(c.Player), "" }

// always makes agents that know only one action.
func always(action engine.Action) func() engine.Agent {
	return func() engine.Agent {
		return engine.AgentFunc(func(engine.Observation) engine.Action { return action })
	}
}

// newHintedPlayer follows the page's hints.
func newHintedPlayer() engine.Agent {
	return engine.AgentFunc(func(seen engine.Observation) engine.Action {
		world := seen.(*robots.World)
		advice, _ := solver.Advise(world, engine.Unpaced) // only a pace can make it fail
		if !advice.Points {
			return robots.Move(grid.Stay)
		}
		return robots.Move(world.Player().Toward(advice.Square))
	})
}

// newSurePlayer plays a sure win if the board has one. Otherwise it stands still.
func newSurePlayer() engine.Agent { return &surePlayer{} }

type surePlayer struct {
	planned bool
	plan    []robots.Move
}

func (p *surePlayer) Act(seen engine.Observation) engine.Action {
	if !p.planned {
		solution, _ := solver.Solve(seen.(*robots.World), engine.Unpaced) // only a pace can make it fail
		p.planned = true
		p.plan = solution.Moves
	}
	if len(p.plan) == 0 {
		return robots.Move(grid.Stay)
	}
	move := p.plan[0]
	p.plan = p.plan[1:]
	return move
}
