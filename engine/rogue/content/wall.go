package content

import (
	"errors"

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
