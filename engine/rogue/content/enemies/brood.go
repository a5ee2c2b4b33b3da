package enemies

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
	"robotworld/engine/stable"
)

// Brood breeds mites.
var Brood = &rules.Kind{
	Name: "brood", Label: "brood mother", Symbol: 'N', HP: 7, Defence: 4, Worth: 6,
	Behaviour: breeder{}, Fierce: true, Sleeps: true,
	About: "Never moves, but hatches a mite every second turn, six in all.",
}

const (
	hatchEvery = 2 // turns
	eggs       = 6
)

// clutch is a brood mother's memory.
type clutch struct {
	hatched int // mites so far
	waited  int // turns since the last
}

type breeder struct{}

func (breeder) Reach(rules.Situation) []grid.Point { return nil }

func (breeder) Plan(s rules.Situation) string {
	c := rules.Recall[clutch](s)
	if c.hatched == eggs {
		return "It has no eggs left."
	}
	left, wait := engine.Count(eggs-c.hatched, "egg"), engine.Count(hatchEvery-c.waited, "turn")
	return "It has " + left + " left, and the next hatches in " + wait + "."
}

func (breeder) Decide(s rules.Situation) rules.Intent {
	c := rules.Recall[clutch](s)
	c.waited = (c.waited + 1) % hatchEvery
	rules.Remember(s, c)
	if c.waited > 0 || c.hatched == eggs {
		return rules.Intent{Action: rules.Wait, Why: "it is brooding"}
	}
	return rules.Intent{Action: actionFunc(hatch), Why: "an egg is ready"}
}

// hatch puts a mite on the free side that is nearest to the player.
func hatch(t *rules.Turn) {
	s := t.Situation()
	beside, player := s.Position().Neighbours(), s.PlayerAt()
	nearestFirst := func(p, q grid.Point) int { return p.StraightSteps(player) - q.StraightSteps(player) }
	stable.Sort(beside[:], nearestFirst)
	i := slices.IndexFunc(beside[:], s.Free)
	if i < 0 {
		return
	}
	_ = t.Create(Mite, beside[i]) // the square is free
	rules.Remember(s, clutch{hatched: rules.Recall[clutch](s).hatched + 1})
	t.Report(rules.Deed{Actor: t.Self(), Verb: "hatch a mite", Rule: "It hatches one every second turn."}, beside[i])
}
