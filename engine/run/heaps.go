package run

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/grid"
)

var push = &Upgrade{
	Kind: engine.Kind{Name: "push", Label: "Push", Symbol: '>',
		About: "Walk into a heap to push it, and crush a robot behind it."},
	pushReach: 1,
}

var kick = &Upgrade{
	Kind: engine.Kind{Name: "kick", Label: "Kick", Symbol: '»',
		About: "A pushed heap flies on to crush every robot in its line."},
	needsOneOf: []*Upgrade{push},
	pushReach:  mostSide,
}

func (w *World) pushReach() (reach int) {
	for _, u := range w.held {
		reach = max(reach, u.pushReach)
	}
	return reach
}

// pushHeap moves a heap one square, or on to the last robot within reach.
func (t *turn) pushHeap(from grid.Point, d grid.Direction, reach int) error {
	to := from.Step(d)
	if !t.field.IsFloor(to) {
		return errors.New("that heap has no room to be pushed")
	}
	var victims []grid.Point
	for p := to; from.KingSteps(p) <= reach && t.field.IsFloor(p); p = p.Step(d) {
		if _, found := t.field.RobotAt(p); found {
			victims = append(victims, p)
			to = p
		}
	}
	cue := engine.Cue{Effect: engine.Slide, Piece: heapPiece, Kind: "scrap", From: from, To: to}
	t.round.Report(note{"you push a heap", "It crushes any robot in its way.", cue})
	for _, p := range victims {
		r, _ := t.round.DestroyRobot(p)
		t.round.Report(wrecked{r, wrecker{one: "the heap"}, from})
	}
	t.round.SetScrap(from, false)
	t.round.SetScrap(to, true)
	t.crushed = len(victims)
	if t.crushed > 0 {
		t.afterTrap(to)
	}
	return nil
}
