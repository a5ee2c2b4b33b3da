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
		cue := engine.Cue{Kind: "bomber"}
		hitsPlayer := at.KingSteps(t.Player()) <= 1
		if hitsPlayer {
			cue = engine.Cue{Effect: engine.Hit, Kind: "bomber", From: at, To: t.Player()}
		}
		t.round.Report(exploded{note{"a bomber explodes", "It destroys whoever is next to it.", cue}})
		t.wreckAround(at, 1, wrecker{"the blast", "blasts"})
		if hitsPlayer {
			t.destroyPlayer("a bomber blew up next to you")
		}
	},
}

// The dozer takes the player's cover away.
var dozer = special{
	RobotType: robots.RobotType{Name: "dozer", Symbol: 'Z', Steps: 2, Chaser: robots.Direct(),
		About: "Takes two steps. Its wreck clears the heap away."},
	whenWrecked: clearHeap,
}

// The sprinter ends every run at last: a crowd of other robots builds the
// player a fort of scrap, but a crowd of sprinters leaves nothing.
var sprinter = special{
	RobotType: robots.RobotType{Name: "sprinter", Symbol: 'S', Steps: 3, Chaser: robots.Direct(),
		About: "Takes three steps, and clears heaps as a dozer does."},
	whenWrecked: clearHeap,
}

// clearHeap leaves the last heap, without which a single robot could never be wrecked.
func clearHeap(t *turn, at grid.Point) {
	if t.field.IsScrap(at) && t.field.Piles() > 1 {
		t.round.SetScrap(at, false)
		rule := "A dozer or a sprinter takes the heap at its wreck along, unless that is the last."
		t.round.Report(note{"scrap is cleared away", rule, engine.Cue{Kind: "scrap"}})
	}
}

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
