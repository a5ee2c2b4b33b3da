// Package view describes what the page shows, in plain values: texts, buttons,
// fields and panels. Page logic makes them, package shell draws them, and a test
// can read them and press their buttons without a browser.
package view

import "robotworld/app/view/scene"

// Page is all that is on the screen at one moment.
type Page struct {
	Waiting  bool // there is no screen yet, so only Progress and Alert show
	Progress Part // of a screen that is on its way

	Changes        int    // goes up each time that another screen shows
	Busy           bool   // another screen is on its way, so this board cannot be played
	Title          string // of the game
	Classes        []string
	Embedded       bool
	Buttons        []Part // in the row under the board
	Tabs           []Part
	UnderTabs      Part
	Toolbar        []Part
	Status         string
	Alert, Notices Banner
	Content
	Dialog       *Dialog
	NeededHeight int // in pixels, for a host page that can resize its frame
}

// Content is the part of the page that a screen fills.
type Content struct {
	Class   string
	Caption string
	// Body fills the page and scrolls, on a screen that has no board. Caption is its title, and Scene is nil.
	Body       Part
	Scene      *scene.Scene
	UnderBoard Part // right under the board
	Rulers     bool // the columns and rows are numbered
	Side       Part // beside the board, or below it in a tall window
	// OwnTabs, if set, take the place of the games' tabs.
	OwnTabs *Tabs
	// FocusRequests goes up each time that the keyboard should move to the board.
	FocusRequests int
}

// Tabs are a screen's own tabs.
type Tabs struct {
	Label  string // names them for a screen reader
	Exit   string // the heading over the games' tabs, which move into the menu
	Height int    // pixels that they add to a frame
	Parts  func(Window) []Part
	// Under is a row over the board, whose height never changes.
	Under func(Window) Part
}
