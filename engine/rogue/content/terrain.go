package content

import (
	"errors"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// The numbers of things that no blow can harm.
const (
	highHP      = 999
	highDefence = 99
)

// Wall blocks the way and the view.
var Wall = &rules.Kind{
	Name: "wall", Symbol: '#', HP: highHP, Defence: highDefence, Terrain: solid{},
	About: "Blocks the way.",
}

// CrackedWall is a wall until it is beaten down.
var CrackedWall = &rules.Kind{
	Name: "cracked", Label: "cracked wall", Symbol: '~', HP: 8, Defence: 10, Terrain: cracked{},
	About: "A few blows bring it down. Something may lie behind it.",
}

// Pit blocks the way, but neither the view nor what flies.
var Pit = &rules.Kind{
	Name: "pit", Symbol: '_', HP: highHP, Defence: highDefence, Terrain: hole{}, Scenery: true,
	About: "Nobody walks into it, but what is pushed, pulled or charges into it is gone.",
}

// Fence blocks the way and what flies, but not the view.
var Fence = &rules.Kind{
	Name: "fence", Symbol: '=', HP: 2, Terrain: barrier{},
	About: "Stops enemies and their spit. One blow of yours breaks it.",
}

// Web holds up the player alone.
var Web = &rules.Kind{
	Name: "web", Symbol: 'X', HP: 1, Fixed: true, Snare: true, Scenery: true,
	About: "A step at it only tears it down: you stay where you are. Enemies pass through.",
}

// Fall ends a creature that has come over a pit.
func Fall(t *rules.Turn) {
	t.Perish(rules.Deed{Actor: t.Self(), Verb: "fall into the pit", Rule: Pit.About, Effect: engine.Destroy})
}

var errWall = errors.New("a wall is in the way")

type solid struct{}

func (solid) Opaque() bool                        { return true }
func (solid) Breakable() bool                     { return false }
func (solid) Enter(*rules.Turn, grid.Point) error { return errWall }

type cracked struct{}

func (cracked) Opaque() bool    { return true }
func (cracked) Breakable() bool { return true }

func (cracked) Enter(t *rules.Turn, at grid.Point) error {
	t.Attack(at)
	return nil
}

// flat is terrain that can be seen over, and has nothing to beat down.
type flat struct{}

func (flat) Opaque() bool    { return false }
func (flat) Breakable() bool { return false }

type hole struct{ flat }

func (hole) Enter(*rules.Turn, grid.Point) error { return errors.New("you would fall into the pit") }

// barrier is beaten down like a cracked wall, but can be seen through.
type barrier struct{ cracked }

func (barrier) Opaque() bool { return false }
