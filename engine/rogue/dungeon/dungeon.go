// Package dungeon digs levels of rooms and corridors. It knows nothing of what
// will live in them.
package dungeon

import (
	"robotworld/engine"
	"robotworld/engine/grid"
)

// The size of every level.
const (
	Width  = 40
	Height = 20
)

// The tiles, which are symbols of board text.
const (
	Rock    = '#'
	Floor   = grid.Empty
	Cracked = '~' // a weak wall that hides a vault
)

// Plan is one level. Every square of every room can be walked to from every
// other, without breaking a wall and without crossing the centre of any room.
type Plan struct {
	Tiles  grid.Grid[rune]
	Rooms  []Room
	Vaults []grid.Point // single squares, each behind a cracked wall
}

// Dig makes a level, drawing all chance from dice.
func Dig(dice *engine.Dice) Plan {
	d := digger{Plan{Tiles: grid.Filled(Width, Height, Rock)}, dice}
	d.digRooms()
	d.digCorridors()
	d.digVault()
	return d.Plan
}

// Farthest returns the room whose centre is the longest walk from all of the squares.
func (p Plan) Farthest(from ...grid.Point) Room {
	walk := grid.Flood(p.Tiles, from, Width*Height, func(q grid.Point) bool { return p.Tiles.At(q) == Floor })
	farthest := p.Rooms[0]
	for _, room := range p.Rooms {
		if walk.Closer(farthest.Centre(), room.Centre()) {
			farthest = room
		}
	}
	return farthest
}

// digger is a plan in the making.
type digger struct {
	Plan
	dice *engine.Dice
}

// between returns one of low to high, both included.
func (d *digger) between(low, high int) int { return low + d.dice.Roll(high-low+1) }
