package run

import (
	"errors"
	"fmt"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Tool is something that the player can use in place of a step.
type Tool struct {
	Name  string // that of the upgrade which first brings it
	Reach int    // how far away it is aimed, in a straight line; 0 for the player's own square

	letter byte // in a link
	use    func(t *turn, toward grid.Direction) error
}

// Target returns the square that the tool is aimed at from p.
func (tool *Tool) Target(p grid.Point, toward grid.Direction) grid.Point {
	for range tool.Reach {
		p = p.Step(toward)
	}
	return p
}

// ErrOutOfReach returns the refusal of a square that the tool cannot be aimed at.
func (tool *Tool) ErrOutOfReach() error {
	if tool.Reach == 0 {
		return fmt.Errorf("the %s works on your own square; stay to use it", tool.Name)
	}
	return fmt.Errorf("the %s needs a square %s away, in a straight line", tool.Name, engine.Count(tool.Reach, "step"))
}

// Stock is a tool and how often it can still be used. Uses are kept from wave to wave.
type Stock struct {
	Tool *Tool
	Uses int
}

// Stock returns the tools that the player has had, in the order that they came.
func (w *World) Stock() []Stock { return slices.Clone(w.stock) }

// Uses returns how often a tool can still be used.
func (w *World) Uses(tool *Tool) int {
	for _, s := range w.stock {
		if s.Tool == tool {
			return s.Uses
		}
	}
	return 0
}

func (w *World) addUses(tool *Tool, uses int) {
	w.stock = slices.Clone(w.stock)
	i := slices.IndexFunc(w.stock, func(s Stock) bool { return s.Tool == tool })
	if i < 0 {
		w.stock = append(w.stock, Stock{tool, uses})
	} else {
		w.stock[i].Uses += uses
	}
}

// The tools below work at once. Those that leave something on the board are in traps.go.

// A shadow is gone by the end of its round, so it is never on the board.
var shadow = &gadgetType{name: "shadow", rounds: 1, lures: true}

var leapTool = &Tool{Name: "leap", Reach: 2, letter: 'l', use: func(t *turn, d grid.Direction) error {
	from := t.Player()
	to := from.Step(d).Step(d)
	if !t.field.IsFloor(to) {
		return errors.New("there is no bare floor on that square")
	}
	t.round.PutPlayer(to)
	const rule = "A leap goes over anything, and robots chase its shadow for a turn."
	t.round.Report(note{"you leap " + d.String(), rule, playerCue(engine.Slide, from, to)})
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
	Kind: engine.Kind{Name: "leap", Label: "Leap", Symbol: '^',
		About: "Jump two squares. Robots head for where you were."},
	Tool: leapTool, Uses: 1,
}

var stomp = &Upgrade{
	Kind: engine.Kind{Name: "stomp", Label: "Stomp", Symbol: 'v',
		About: "Leap on a robot to wreck it and those beside it."},
	Tool: leapTool, Uses: 1,
	needsOneOf: []*Upgrade{leap},
	afterLeap: func(t *turn, at grid.Point) {
		if _, onRobot := t.field.RobotAt(at); onRobot {
			t.wreckAround(at, 1, wrecker{one: "your stomp"})
			t.round.SetScrap(at, false)
		}
	},
}

var zap = &Upgrade{
	Kind: engine.Kind{Name: "zap", Label: "Zap", Symbol: '!',
		About: "Turn every robot within two squares into scrap."},
	Uses: 2,
	Tool: &Tool{Name: "zap", letter: 'z', use: func(t *turn, _ grid.Direction) error {
		if !t.wreckAround(t.Player(), 2, wrecker{one: "your zap"}) {
			return errors.New("no robot is within two squares")
		}
		return nil
	}},
}
