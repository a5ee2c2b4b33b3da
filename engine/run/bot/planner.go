// Package bot plays RobotWars Run, for hints and the benchmark. It never sees the dice.
package bot

import (
	"cmp"

	"robotworld/engine"
	"robotworld/engine/run"
	"robotworld/engine/stable"
)

// How far and how broadly a [Planner] looks.
const (
	depth = 4
	width = 6 // positions that it follows from each turn to the next
)

// patience is after how many turns without a wreck a [Planner] tries another part of the board.
const patience = 25

// robotCost is how much worse a position is for each step that its robots can take.
const robotCost = 10

// Planner looks some turns ahead, saves its tools for when they are needed, and
// waits a wave out when that is safe.
type Planner struct {
	Dice engine.Dice
	// Rank says how much it wants an upgrade. Among equals, or if Rank is nil, the dice choose.
	Rank func(*run.Upgrade) int

	score, idle int // the last score, and for how many turns it has stood
}

// plan is a line of play.
type plan struct {
	first engine.Action
	end   *run.World
	worth int
}

// Act implements [engine.Agent].
func (p *Planner) Act(seen engine.Observation) engine.Action {
	w := seen.(*run.World)
	if w.Cleared() {
		return p.choose(w.Offers())
	}
	if _, safe := TrySafely(w, run.WaitOut{}); safe {
		return run.WaitOut{}
	}
	p.idle++
	if w.Score() != p.score {
		p.score = w.Score()
		p.idle = 0
	}
	if p.idle > patience {
		p.idle = 0
		return run.Teleport{}
	}
	best, turns := p.search(w, Steps())
	if turns < depth {
		withTools, turnsWithTools := p.search(w, Uses(w))
		if turnsWithTools > turns {
			best = withTools
			turns = turnsWithTools
		}
	}
	if turns < depth {
		if step, found := stepToPortal(w); found {
			return step
		}
	}
	if turns == 0 {
		return run.Teleport{}
	}
	return best
}

// search returns the best of the first actions, and for how many turns plain
// steps are sure to keep the player alive after it.
func (p *Planner) search(w *run.World, first []engine.Action) (best engine.Action, turns int) {
	plans := p.extend(plan{end: w}, first)
	for len(plans) > 0 {
		stable.Sort(plans, func(a, b plan) int { return b.worth - a.worth })
		best = plans[0].first
		turns++
		if turns == depth || plans[0].end.Cleared() {
			return best, depth
		}
		var longer []plan
		for _, short := range plans[:min(len(plans), width)] {
			longer = append(longer, p.extend(short, Steps())...)
		}
		plans = longer
	}
	return best, turns
}

// extend returns a plan for each of the actions that is safe at the end of from.
func (p *Planner) extend(from plan, actions []engine.Action) (plans []plan) {
	for _, a := range actions {
		next, safe := TrySafely(from.end, a)
		if !safe {
			continue
		}
		// Counting the worth so far prefers the sooner gain, and the dice end any going round in circles.
		sum := from.worth/2 + worth(next) + p.Dice.Roll(robotCost/2)
		plans = append(plans, plan{cmp.Or(from.first, a), next, sum})
	}
	return plans
}

// worth likes few robots, far away.
func worth(w *run.World) (total int) {
	for r := range w.Field().Robots {
		total -= robotCost * r.Steps
		if r.At.KingSteps(w.Player()) <= r.Steps {
			total -= robotCost / 4
		}
	}
	return total
}

func stepToPortal(w *run.World) (step engine.Action, found bool) {
	for _, a := range Steps() {
		if outlook := w.Foresee(a); outlook.Legal && outlook.After == nil {
			return a, true
		}
	}
	return nil, false
}

func (p *Planner) choose(offers []*run.Upgrade) run.Choose {
	best := p.Dice.Roll(len(offers))
	for i, u := range offers {
		if p.Rank != nil && p.Rank(u) > p.Rank(offers[best]) {
			best = i
		}
	}
	return run.Choose(best)
}
