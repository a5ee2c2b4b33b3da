package input

import (
	"time"

	"robotworld/app/internal/work"
	"robotworld/engine/grid"
)

// holdTime is how long a finger must rest to preview a move, and not to tap or scroll.
const holdTime = 250 * time.Millisecond

// Gesture is what a pointer does on the board.
type Gesture uint8

// The gestures.
const (
	Click Gesture = iota
	Hover         // a mouse comes over a square
	Leave         // a mouse or a finger leaves the board
	Press         // a stroke begins
	Drag          // the stroke reaches another square

	// A finger that the browser may still use to scroll. [Finger] reads these.
	FingerDown
	FingerMove
	FingerUp
	FingerTaken // by the browser, to scroll

	Hold // a finger has come to rest on a square, or slides on from there
	Lift // it is lifted from that square
)

// Pointing is a gesture on a square.
type Pointing struct {
	Gesture  Gesture
	At       grid.Point
	ByFinger bool
	Number   int // which one of a quick series of clicks it is, from 1
}

// Finger tells pressing and holding from tapping and scrolling. The zero value is not down.
type Finger struct {
	touch   *touch
	holding bool
}

// touch is one time that a finger is down.
type touch struct {
	at  grid.Point
	off bool // the board
}

// Holding reports whether the finger is previewing. The browser must then neither scroll nor click.
func (f *Finger) Holding() bool { return f.holding }

// Follow turns a finger's gestures into Hold, Lift and Leave for deliver, and
// passes all others on. It reports whether anything has changed.
func (f *Finger) Follow(loop work.Loop, p Pointing, deliver func(Pointing) bool) (changed bool) {
	switch {
	case p.Gesture == FingerDown:
		wasHolding := f.holding
		f.begin(loop, p.At, deliver)
		return wasHolding && deliver(Pointing{Gesture: Leave, ByFinger: true})
	case p.Gesture == FingerUp || p.Gesture == FingerTaken:
		return f.end(p.Gesture == FingerUp, deliver)
	case p.Gesture == FingerMove && f.touch != nil:
		*f.touch = touch{at: p.At}
		return f.holding && deliver(Pointing{Gesture: Hold, At: p.At, ByFinger: true})
	case p.Gesture == FingerMove:
		return false
	case p.Gesture == Leave && f.touch != nil:
		f.touch.off = true
		p.ByFinger = true
	}
	return deliver(p)
}

func (f *Finger) begin(loop work.Loop, at grid.Point, deliver func(Pointing) bool) {
	this := &touch{at: at}
	*f = Finger{touch: this}
	loop.After(holdTime, func() (changed bool) {
		if f.touch != this || this.off {
			return false
		}
		f.holding = true
		return deliver(Pointing{Gesture: Hold, At: this.at, ByFinger: true})
	})
}

func (f *Finger) end(lifted bool, deliver func(Pointing) bool) (changed bool) {
	last := *f
	*f = Finger{}
	switch {
	case !last.holding:
		return false
	case lifted && !last.touch.off:
		return deliver(Pointing{Gesture: Lift, At: last.touch.at, ByFinger: true})
	default:
		return deliver(Pointing{Gesture: Leave, ByFinger: true})
	}
}
