package enemies

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
	"robotworld/engine/stable"
)

// Weaver spins webs where the player would dodge.
var Weaver = &rules.Kind{
	Name: "weaver", Symbol: 'W', HP: 5, Attack: 10, Defence: 3, Damage: 3, Worth: 4,
	Behaviour: spinner{}, Fierce: true, Sleeps: true,
	About: "From 4 steps away it spins webs beside you, so that you cannot dodge. After three spins it comes to bite.",
}

const (
	spinRange  = 4 // steps
	websAtOnce = 2
	mostSpins  = 3
	spinPause  = 2 // turns between two spins
)

// silk is a weaver's memory.
type silk struct {
	spins int // so far
	pause int // turns until it can spin again
}

type spinner struct{ biter }

func (spinner) Plan(s rules.Situation) string {
	switch used := rules.Recall[silk](s); {
	case used.spins == mostSpins:
		return "It has no silk left."
	case used.pause > 0:
		return "It cannot spin for " + engine.Count(used.pause, "turn") + "."
	default:
		return "It is ready to spin, and has silk for " + engine.Count(mostSpins-used.spins, "spin") + "."
	}
}

func (spinner) Decide(s rules.Situation) rules.Intent {
	before := rules.Recall[silk](s)
	rules.Remember(s, silk{before.spins, max(0, before.pause-1)})
	switch {
	case s.Strikes():
		return bitePlayer
	case before.spins == mostSpins || len(bareBesidePlayer(s)) == 0:
		return rules.Intent{Action: approach(s), Why: "it can spin no more, and hunts you"}
	case stepsToPlayer(s) > spinRange || !s.InSight():
		return rules.Intent{Action: approach(s), Why: "it wants to be near enough to spin"}
	case before.pause > 0:
		return rules.Intent{Action: rules.Wait, Why: "it waits to spin again"}
	}
	return rules.Intent{Action: actionFunc(spin), Why: "you are near"}
}

func bareBesidePlayer(s rules.Situation) []grid.Point {
	beside := s.PlayerAt().Neighbours()
	isTaken := func(p grid.Point) bool { return !s.Free(p) || s.Level().ThingsAt(p).Notable() != nil }
	return slices.DeleteFunc(beside[:], isTaken)
}

// spin covers the bare squares beside the player that are farthest from the weaver: his ways back.
func spin(t *rules.Turn) {
	s := t.Situation()
	bare, here := bareBesidePlayer(s), s.Position()
	stable.Sort(bare, func(p, q grid.Point) int { return here.StraightSteps(q) - here.StraightSteps(p) })
	for _, p := range bare[:min(len(bare), websAtOnce)] {
		_ = t.Create(content.Web, p) // the square is free
	}
	rules.Remember(s, silk{rules.Recall[silk](s).spins + 1, spinPause})
	t.Report(rules.Deed{Actor: t.Self(), Verb: "spin webs beside you", Rule: content.Web.About})
}
