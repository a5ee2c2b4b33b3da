package screen

import (
	"robotworld/app/input"
	"robotworld/app/view"
)

// Defaults has all the methods of a [Screen] but Content, for one that has no board and no link.
type Defaults struct {
	NoFiles
}

// Commands returns none.
func (Defaults) Commands() []view.Command { return nil }

// Subject is that of the screen underneath.
func (Defaults) Subject(under Subject) Subject { return under }

// Address is empty.
func (Defaults) Address() Address { return Address{} }

// Keys returns none.
func (Defaults) Keys() view.Keys { return view.Keys{} }

// Press leaves each key to the page.
func (Defaults) Press(input.Intent) (used bool) { return false }

// Point changes nothing.
func (Defaults) Point(input.Pointing) (changed bool) { return false }

// Pause does nothing.
func (Defaults) Pause() {}

// Resume does nothing.
func (Defaults) Resume() {}

// Close does nothing.
func (Defaults) Close() {}

// CatchUp does nothing.
func (Defaults) CatchUp(bool) {}

// NoFiles is for a [Screen] that takes nothing dropped or pasted.
type NoFiles struct{}

// Drop leaves the files to the tools.
func (NoFiles) Drop([]input.File) (used bool) { return false }

// Paste leaves the text to the browser.
func (NoFiles) Paste(input.File, string, input.Focus) (used bool) { return false }

// Memory is empty.
func (Defaults) Memory() string { return "" }

// Recall does nothing.
func (Defaults) Recall(string) {}
