package input

// Clicks drops the rest of a double click where the first click has changed
// what is under the pointer. The zero value has seen no click.
type Clicks struct{ first string }

// Counts reports whether a click is meant. number says which one of a quick
// series it is, from 1; target names what it has hit; and once says that this
// is something that nobody asks for twice in a row.
func (c *Clicks) Counts(number int, target string, once bool) bool {
	if number <= 1 {
		c.first = target
		return true
	}
	return target == c.first && (!once || number > 2)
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
