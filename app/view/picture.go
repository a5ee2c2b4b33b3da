package view

import (
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// pictureSide is the most squares across a [BoardPicture]. More would be too small to see.
const pictureSide = 16

// BoardPicture is a small picture of a board, for a list. It is drawn again
// only when another *BoardPicture takes its place, so keep it.
type BoardPicture struct {
	Floor         string // its classes
	Columns, Rows int
	Pieces        []PlacedSprite
}

// PlacedSprite is a piece in a [BoardPicture].
type PlacedSprite struct {
	Class string
	At    grid.Point
}

// NewBoardPicture shows what the player sees in a game's position, and no more.
// Of a large board it shows the part around the player.
func NewBoardPicture(game engine.Game, world engine.World) *BoardPicture {
	return PictureAround(game, world.Board(), world.Player())
}

// StartPicture shows how a game begins. It is nil if the game cannot be dealt.
func StartPicture(r engine.Record) *BoardPicture {
	session, err := engine.Open(r.Start(), engine.Unpaced)
	if err != nil {
		return nil
	}
	return NewBoardPicture(r.Game, session.Start().World)
}

// PictureAround shows a board. Of a large one it shows the part around a square.
func PictureAround(game engine.Game, board grid.Grid[engine.Square], middle grid.Point) *BoardPicture {
	p := &BoardPicture{Floor: scene.LayerClass("floor", game, "floor")}
	p.Columns = min(board.Width(), pictureSide)
	p.Rows = min(board.Height(), pictureSide)
	left := max(0, min(middle.X-p.Columns/2, board.Width()-p.Columns))
	top := max(0, min(middle.Y-p.Rows/2, board.Height()-p.Rows))
	for y := range p.Rows {
		for x := range p.Columns {
			if kind := board.At(grid.Pt(left+x, top+y)).Top(); kind != "" {
				p.Pieces = append(p.Pieces, PlacedSprite{scene.LayerClass("top", game, kind), grid.Pt(x, y)})
			}
		}
	}
	return p
}

func (*BoardPicture) part() {}
