package input

import "robotworld/engine/grid"

// Hit is a finger or a mouse button that goes down anywhere on the page, or the click that follows.
type Hit struct {
	Down     bool
	At       grid.Point // in the window, in CSS pixels
	ByFinger bool
	Number   int    // which one of a quick series of clicks it is, from 1
	Target   string // names what it has hit
	Once     bool   // that is something that nobody asks for twice in a row
}

// ByScript reports whether no pointer has made the click. A key or a screen reader may have.
func (h Hit) ByScript() bool { return !h.Down && h.Number == 0 }

// Reach is how many pixels a pointer strays when it aims at the same place again.
func (h Hit) Reach() int {
	if h.ByFinger {
		return 32
	}
	return 10
}

// Clicks drops the rest of a double click where the first click has changed
// what is under the pointer. The zero value has seen no click.
type Clicks struct{ first Hit }

// Counts reports whether a click is meant.
func (c *Clicks) Counts(click Hit) bool {
	// A browser also numbers quick taps that are far apart.
	if click.Number <= 1 || click.At.KingSteps(c.first.At) > click.Reach() {
		c.first = click
		return true
	}
	return click.Target == c.first.Target && (!click.Once || click.Number > 2)
}

// HeldKeys drops the repeats of a key that was pressed for something that has
// gone since, such as a choice in a dialog. The zero value has seen no key.
type HeldKeys[Context comparable] struct {
	code, typed string
	pressedIn   Context
}

// Counts reports whether a key is meant for the present context.
func (h *HeldKeys[Context]) Counts(k Key, now Context) bool {
	if !k.Repeat || k.Code != h.code || k.Typed != h.typed {
		h.code = k.Code
		h.typed = k.Typed
		h.pressedIn = now
	}
	return h.pressedIn == now
}
