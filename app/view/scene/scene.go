// Package scene is one picture of a board: its squares, the marks on them and
// how the pieces move. It is handed flat values and holds no rule.
package scene

import (
	"iter"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// SmallSide is the most squares that fit across a frame of 320 pixels.
const SmallSide = 13

// SquareMarks is a set of signs on a square.
type SquareMarks uint32

// The marks. Each has a class of the same name in the style sheet.
const (
	Reach    SquareMarks = 1 << iota // the player may move here
	Fatal                            // moving here loses the game
	Hint                             // the next move of a hint
	Goal                             // where a hint or a walk leads
	Cursor                           // Look mode or the editor is here
	Mover                            // the player whose turn it is
	Wrecked                          // the ghost here would crash
	Blast                            // something was destroyed here this turn
	Struck                           // something was damaged here this turn
	Warp                             // a teleport began here this turn
	Aim                              // the move to this square is being previewed
	Threat                           // the player would be hurt here in the coming round
	Hostile                          // an enemy stands here
	Idle                             // the creature here is asleep or dazed
	Fallen                           // a player met his end here
	Culprit                          // what ended a player struck from here
	Decisive                         // the last crash, or the way out, was here
)

// Overlay is all that is drawn on a square besides what stands there.
type Overlay struct {
	Marks SquareMarks
	Ghost string // the kind of a faint piece that would be, or has been, here
	Cover string // the kind of a picture that is drawn over what stands here

	arrow  string // the digit of the direction that an arrow points in, or ""
	motion motion
}

// Scene is one picture of a board. It must not change once it has been shown.
type Scene struct {
	Game    engine.Game
	Squares grid.Grid[engine.Square]
	Hooks   map[string]string // the table's data attributes, without "data-"
	Focus   grid.Point        // kept in view when the board scrolls
	// Threatens reports whether what is on a square is to be marked at the edge of a scrolled view. It may be nil.
	Threatens func(engine.Square) bool

	earlier  *grid.Grid[engine.Square] // drawn in place of Squares, or nil
	overlays overlays
	kinds    []engine.Kind // listed when first needed
}

// New returns a scene with no marks.
func New(game engine.Game, squares grid.Grid[engine.Square]) *Scene {
	return &Scene{
		Game: game, Squares: squares, Hooks: map[string]string{},
		overlays: overlays{numbers: grid.New[int32](squares.Width(), squares.Height())},
	}
}

// DrawEarlier draws a position on the way to the scene's own. The hooks and
// the spoken names stay those of the scene's, so nobody has to wait for them.
func (s *Scene) DrawEarlier(squares grid.Grid[engine.Square]) { s.earlier = &squares }

func (s *Scene) drawn() grid.Grid[engine.Square] {
	if s.earlier != nil {
		return *s.earlier
	}
	return s.Squares
}

// Mark adds signs to a square.
func (s *Scene) Mark(at grid.Point, marks SquareMarks) { s.overlays.edit(at).Marks |= marks }

// AddGhost draws a faint piece of a kind on a square.
func (s *Scene) AddGhost(at grid.Point, kind string) { s.overlays.edit(at).Ghost = kind }

// Cover draws the picture of a kind over what stands on a square. The square's hooks and name stay.
func (s *Scene) Cover(at grid.Point, kind string) { s.overlays.edit(at).Cover = kind }

// PointAt puts the cursor on a square and keeps that in view.
func (s *Scene) PointAt(at grid.Point) {
	s.Mark(at, Cursor)
	s.Focus = at
}

// CursorID returns the id of the square with the cursor, or "".
func (s *Scene) CursorID() string {
	if s.overlays.of(s.Focus).Marks&Cursor == 0 {
		return ""
	}
	return squareID(s.Focus)
}

// Changes yields the squares that look different than in last, a scene of the same size.
func (s *Scene) Changes(last *Scene) iter.Seq[grid.Point] {
	var changes []grid.Point
	noted := grid.New[bool](s.Squares.Width(), s.Squares.Height())
	note := func(at grid.Point) {
		if !noted.At(at) {
			noted.Set(at, true)
			changes = append(changes, at)
		}
	}
	noteDifferences(s.Squares, last.Squares, note)
	if s.earlier != nil || last.earlier != nil {
		noteDifferences(s.drawn(), last.drawn(), note)
	}
	for _, overlay := range slices.Concat(s.overlays.list, last.overlays.list) {
		if at := overlay.at; !noted.At(at) && s.overlays.of(at) != last.overlays.of(at) {
			note(at)
		}
	}
	return slices.Values(changes)
}

func noteDifferences(now, before grid.Grid[engine.Square], note func(grid.Point)) {
	for y := range now.Height() {
		row, old := now.Row(y), before.Row(y)
		for x := range row {
			if row[x] != old[x] {
				note(grid.Pt(x, y))
			}
		}
	}
}
