package run

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// ErrNoFloor refuses a tool that is aimed at scrap, a portal or a wall, or off the board.
var ErrNoFloor = errors.New("there is no bare floor on that square")

// A shadow is gone by the end of its round, so it is never on the board.
var shadow = &gadgetType{name: "shadow", rounds: 1, lures: true}

var leapTool = &Tool{Name: "leap", Reach: 2, letter: 'l', use: func(t *turn, d grid.Direction) error {
	from := t.Player()
	to := from.Step(d).Step(d)
	if !t.field.IsFloor(to) {
		return ErrNoFloor
	}
	t.round.PutPlayer(to)
	t.round.Report(note{"you leap " + d.String(), "A leap goes over anything, and robots chase its shadow for a turn.", playerCue(engine.Slide, from, to)})
	t.place(shadow, from)
	for _, u := range t.held {
		if u.afterLeap != nil {
			u.afterLeap(t, to)
		}
	}
	if obstacle := t.obstacleAt(to); obstacle != "" {
		t.destroyPlayer("you leapt onto " + obstacle)
	}
	return nil
}}

var leap = &Upgrade{
	Kind: engine.Kind{Name: "leap", Label: "Leap", Symbol: '^', About: "Jump two squares. Robots head for where you were."},
	Tool: leapTool, Uses: 1,
}

var stomp = &Upgrade{
	Kind: engine.Kind{Name: "stomp", Label: "Stomp", Symbol: 'v', About: "Leap on a robot to wreck it and those beside it."},
	Tool: leapTool, Uses: 1,
	needsOneOf: []*Upgrade{leap},
	afterLeap: func(t *turn, at grid.Point) {
		if _, onRobot := t.field.RobotAt(at); onRobot {
			t.wreckAround(at, 1, "your stomp")
			t.round.SetScrap(at, false)
		}
	},
}
