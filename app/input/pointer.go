package input

import "robotworld/engine/grid"

// Gesture is what a pointer does on the board.
type Gesture uint8

// The gestures.
const (
	Click Gesture = iota
	Hover         // a mouse comes over a square
	Leave         // it leaves the board
	Press         // a stroke begins
	Drag          // the stroke reaches another square
)

// Pointing is a gesture on a square.
type Pointing struct {
	Gesture Gesture
	At      grid.Point
}
