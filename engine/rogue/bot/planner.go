package bot

import (
	"cmp"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/rules"
)

const (
	usualTurnsAhead = 3
	linesKept       = 4 // the best, which are followed further
)

// Planner runs errands while all is quiet, and looks ahead in a fight. It tries
// its moves in the world as the player imagines it, so it knows no secret.
type Planner struct {
	// TurnsAhead is how far it looks; 0 means 3.
	TurnsAhead int
	// IgnoresTools makes it aim no tool.
	IgnoresTools bool

	depth  int
	goal   grid.Point
	errand bool // the goal is a thing to fetch
	turns  int  // on this level
}

// line is some turns of play in the imagination.
type line struct {
	first engine.Action
	end   *rules.World
	worth int
}

// Act implements [engine.Agent], for a game of Rogue.
func (p *Planner) Act(seen engine.Observation) engine.Action {
	v := seen.(rogue.Observation).View()
	if depth, _ := v.Depth(); depth != p.depth {
		p.depth = depth
		p.turns = 0
	}
	p.turns++
	route := p.chooseRoute(v)
	if v.OnStairs() && !p.errand {
		return shop(v)
	}
	if slices.ContainsFunc(v.Dangers(), func(c rules.Placed) bool { return !c.Asleep() && c.Damage() > 0 }) {
		return p.lookAhead(v)
	}
	return cmp.Or(takeKey(v), takeUseful(v), healIfLow(v), equip(v), stepAlong(v, route))
}

// haste is what a step toward the goal is worth. It grows, or the planner would dodge for ever.
func (p *Planner) haste() int {
	const patientTurns = 35
	return 1 + p.turns*p.turns/(patientTurns*patientTurns)
}

// lookAhead is a beam search: each turn it keeps only the best few lines, and tries every action in each.
func (p *Planner) lookAhead(v rules.View) engine.Action {
	judge := newJudge(v, p.goal, p.haste())
	lines := []line{{end: v.Imagine()}}
	for range cmp.Or(p.TurnsAhead, usualTurnsAhead) {
		var longer []line
		for _, l := range lines {
			longer = append(longer, p.extend(l, judge)...)
		}
		slices.SortStableFunc(longer, func(a, b line) int { return b.worth - a.worth })
		lines = longer[:min(len(longer), linesKept)]
	}
	return lines[0].first
}

// extend tries every action after a line. Each turn's position adds to the worth,
// so that a gain counts more if it comes early.
func (p *Planner) extend(l line, judge judge) (longer []line) {
	if l.end.View().Status() != engine.Playing {
		return []line{{l.first, l.end, l.worth + judge.worth(l.end)}}
	}
	for _, action := range p.actions(l.end.View()) {
		if next, _, err := l.end.Play(action, new(engine.Dice)); err == nil {
			longer = append(longer, line{cmp.Or(l.first, action), next, l.worth + judge.worth(next)})
		}
	}
	return longer
}

func (p *Planner) actions(v rules.View) []engine.Action {
	actions := []engine.Action{takeKey(v), takeUseful(v), healIfLow(v), rogue.Wait}
	for _, d := range grid.Cardinals() {
		actions = append(actions, rogue.Walk(d))
		for b := range v.Player().Pack().Batches() {
			aim := rules.Aim{Place: b.First, Toward: d}
			if _, err := v.TargetOf(aim); err == nil && !p.IgnoresTools {
				actions = append(actions, aim)
			}
		}
	}
	return slices.DeleteFunc(actions, func(a engine.Action) bool { return a == nil })
}
