package enemies

import (
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/content"
	"robotworld/engine/rogue/rules"
)

// Guardian stands over the amulet.
var Guardian = &rules.Kind{
	Name: "guardian", Article: "the", Symbol: 'K', HP: 17, Attack: 18, Defence: 12, Damage: 8, Worth: 15,
	Behaviour: keeper{}, OnDaze: lowerFists, Fierce: true, Sleeps: true,
	About: "Stands over the amulet. In turn it stamps along four lines and sweeps all round, and rests after each.",
}

const stampLength = 4

// stance is a guardian's memory.
type stance struct {
	sweeps bool // its next blow is the sweep, and not the stamp
	raised bool // that blow falls on its next turn
}

// squares lists where the next blow of this stance would fall.
func (st stance) squares(s rules.Situation) []grid.Point {
	if st.sweeps {
		return ring(s.Position())
	}
	return cross(s.Level(), s.Position(), 1, stampLength)
}

func (st stance) verb() string {
	if st.sweeps {
		return "sweep"
	}
	return "stamp"
}

type keeper struct{}

func (keeper) Reach(s rules.Situation) []grid.Point {
	if st := rules.Recall[stance](s); st.raised {
		return st.squares(s)
	}
	return nil
}

func (keeper) Plan(s rules.Situation) string {
	st := rules.Recall[stance](s)
	if st.raised {
		return "It will " + st.verb() + ", wherever you go."
	}
	return "Its next blow will be a " + st.verb() + "."
}

func lowerFists(s rules.Situation) {
	rules.Remember(s, stance{sweeps: rules.Recall[stance](s).sweeps})
}

func (keeper) Decide(s rules.Situation) rules.Intent {
	if rules.Recall[stance](s).raised {
		return rules.Intent{Action: actionFunc(slam), Why: "it had raised its fists"}
	}
	return rules.Intent{Action: actionFunc(standGuard), Why: "it has no amulet to stand over"}
}

// standGuard hunts the player only once it has lost the amulet. It raises its fists when a blow would reach him.
func standGuard(t *rules.Turn) {
	s := t.Situation()
	st := rules.Recall[stance](s)
	reaches := func() bool { return slices.Contains(st.squares(s), s.PlayerAt()) }
	if !reaches() && !guardsAmulet(s) {
		walk(t, approach(s))
	}
	if reaches() {
		rules.Remember(s, stance{sweeps: st.sweeps, raised: true})
		report(t, "get ready to "+st.verb(), "It marks its blow a turn before.")
	}
}

func guardsAmulet(s rules.Situation) bool {
	beside := s.Position().Neighbours()
	hasAmulet := func(p grid.Point) bool { return s.Level().ThingsAt(p).Has(content.Amulet) }
	return hasAmulet(s.Position()) || slices.ContainsFunc(beside[:], hasAmulet)
}

func slam(t *rules.Turn) {
	s := t.Situation()
	st := rules.Recall[stance](s)
	report(t, st.verb(), "It hits all that stands on the marked squares, and then rests.")
	strikeAll(t, st.squares(s))
	rules.Remember(s, stance{sweeps: !st.sweeps})
	t.Daze(1)
}
