package screen

import (
	"robotworld/app/input"
	"robotworld/app/view"
)

// Plain has all the methods of a [Screen] but Content, for one that has no board and no link.
type Plain struct {
	NoFiles
	NoMemory
}

// Commands returns none.
func (Plain) Commands() []view.Command { return nil }

// Subject is that of the screen underneath.
func (Plain) Subject(under Subject) Subject { return under }

// Address is empty.
func (Plain) Address() Address { return Address{} }

// Keys returns none.
func (Plain) Keys() view.Keys { return view.Keys{} }

// Press leaves each key to the page.
func (Plain) Press(input.Intent) (used bool) { return false }

// Point changes nothing.
func (Plain) Point(input.Pointing) (changed bool) { return false }

// Pause does nothing.
func (Plain) Pause() {}

// Resume does nothing.
func (Plain) Resume() {}

// Close does nothing.
func (Plain) Close() {}

// CatchUp does nothing.
func (Plain) CatchUp(bool) {}

// NoFiles is for a [Screen] that takes nothing dropped or pasted.
type NoFiles struct{}

// Drop leaves the files to the tools.
func (NoFiles) Drop([]input.File) (used bool) { return false }

// Paste leaves the text to the browser.
func (NoFiles) Paste(input.File, string, input.Focus) (used bool) { return false }

// NoMemory is for a [Screen] whose address and saves hold all of it.
type NoMemory struct{}

// Memory is empty.
func (NoMemory) Memory() string { return "" }

// Recall does nothing.
func (NoMemory) Recall(string) {}
