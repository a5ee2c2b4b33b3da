package run

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// special is a type of robot whose end has an effect.
type special struct {
	robots.RobotType
	whenWrecked func(t *turn, at grid.Point)
}

// The bomber makes the square behind a heap deadly, and a crowd an opportunity.
var bomber = special{
	RobotType: robots.RobotType{Name: "bomber", Symbol: 'B', Chaser: robots.Direct(),
		About: "Explodes when wrecked, and destroys all next to it: you too."},
	whenWrecked: func(t *turn, at grid.Point) {
		t.round.Report(note{"a bomber explodes", "It destroys whoever is next to it.", engine.Cue{Kind: "bomber"}})
		t.wreckAround(at, "the blast")
		if at.KingSteps(t.Player()) <= 1 {
			t.destroyPlayer("a bomber blew up next to you")
		}
	},
}

// The dozer takes the player's cover away. It leaves the last heap, without
// which a single robot could never be wrecked.
var dozer = special{
	RobotType: robots.RobotType{Name: "dozer", Symbol: 'Z', Steps: 2, Chaser: robots.Direct(),
		About: "Takes two steps. Its wreck clears the heap away, unless that is the last."},
	whenWrecked: func(t *turn, at grid.Point) {
		if t.field.IsScrap(at) && t.field.Piles() > 1 {
			t.round.SetScrap(at, false)
			t.round.Report(note{"a dozer clears a heap", "A dozer takes the heap that wrecks it along.", engine.Cue{Kind: "dozer"}})
		}
	},
}

// The sprinter cannot be outrun, so cover has to be ready before it comes.
var sprinter = robots.RobotType{Name: "sprinter", Symbol: 'S', Steps: 3, Chaser: robots.Direct(),
	About: "Takes three steps toward you each turn."}

// settleWrecks gives each new wreck its effect, which may make more wrecks.
func (t *turn) settleWrecks() {
	for ; t.settled < t.round.Wrecks(); t.settled++ {
		r := t.round.Wreck(t.settled)
		for _, s := range t.rules.specials {
			if s.Symbol == r.Symbol {
				s.whenWrecked(t, r.At)
			}
		}
	}
}
