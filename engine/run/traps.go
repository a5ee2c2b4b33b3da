package run

import (
	"robotworld/engine"
	"robotworld/engine/grid"
)

var mineGadget = &gadgetType{name: "mine", springs: func(t *turn, at grid.Point) {
	t.wreck(at, wrecker{"a mine", "mines"}, at)
	t.afterTrap(at)
}}

var mine = &Upgrade{
	Kind: engine.Kind{Name: "mine", Label: "Mine", Symbol: '+',
		About: "Step away and leave three mines that make scrap of robots."},
	Uses: 2,
	Tool: &Tool{Name: "mine", Reach: 1, letter: 'm', use: func(t *turn, d grid.Direction) error {
		from := t.Player()
		for _, side := range grid.Directions() {
			p := from.Step(side)
			isBehind := p.StraightSteps(from) <= 1 && p.KingSteps(from.Step(d)) == 1
			if isBehind && t.field.IsFloor(p) && t.obstacleAt(p) == "" {
				t.place(mineGadget, p)
			}
		}
		const rule = "Each wrecks the first robot to step on it, and never harms you."
		t.round.Report(note{"you lay mines", rule, engine.Cue{Kind: "mine"}})
		return t.walk(d)
	}},
}

var decoyGadget = &gadgetType{name: "decoy", rounds: 2, lures: true, ends: (*turn).afterTrap}

var decoy = &Upgrade{
	Kind: engine.Kind{Name: "decoy", Label: "Decoy", Symbol: '&',
		About: "Throw it two squares. Robots chase it for two turns."},
	Uses: 1,
	Tool: &Tool{Name: "decoy", Reach: 2, letter: 'd', use: func(t *turn, d grid.Direction) error {
		at := t.Player().Step(d).Step(d)
		if err := t.field.CanEnter(at); err != nil {
			return err
		}
		t.place(decoyGadget, at)
		const rule = "Robots chase it, but still destroy you if you are in their way."
		t.round.Report(note{"you throw a decoy " + d.String(), rule, engine.Cue{Kind: "decoy"}})
		return nil
	}},
}

var frostGadget = &gadgetType{name: "frost", radius: 2, rounds: 3, holds: "it is frozen"}

var frost = &Upgrade{
	Kind: engine.Kind{Name: "frost", Label: "Frost", Symbol: '~',
		About: "Robots within two squares freeze for three turns."},
	Uses: 1,
	Tool: &Tool{Name: "frost", letter: 'f', use: func(t *turn, _ grid.Direction) error {
		t.place(frostGadget, t.Player())
		const rule = "A robot on it stands still, and others can crash into it."
		t.round.Report(note{"you freeze the floor", rule, engine.Cue{Kind: "frost"}})
		return nil
	}},
}

var powder = &Upgrade{
	Kind: engine.Kind{Name: "powder", Label: "Powder", Symbol: '%',
		About: "Mines, decoys and crushing heaps explode."},
	Tool: mine.Tool, Uses: 1,
	needsOneOf: []*Upgrade{mine, decoy, push},
	afterTrap:  func(t *turn, at grid.Point) { t.wreckAround(at, 1, wrecker{one: "your powder"}) },
}

func (t *turn) afterTrap(at grid.Point) {
	for _, u := range t.held {
		if u.afterTrap != nil {
			u.afterTrap(t, at)
		}
	}
}
