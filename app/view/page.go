// Package view describes what the page shows, in plain values: texts, buttons,
// fields and panels. Page logic makes them, package ui draws them, and a test
// can read them and press their buttons without a browser.
package view

import "robotworld/app/view/scene"

// Page is all that is on the screen at one moment.
type Page struct {
	Waiting  bool // there is no game yet, so only Progress and Alert show
	Progress Part // of a game that is being opened

	Opened         int    // counts the games that have been opened
	Title          string // of the game
	Classes        []string
	Embedded       bool
	Buttons        []Part // under the deck
	Tabs           []Part
	TabsLabel      string // names them for a screen reader, if they are not the games'
	Toolbar        []Part
	Status         string
	Alert, Notices Banner
	Content
	Dialog       *Dialog
	NeededHeight int // in pixels, for a host page that can resize its frame
}

// Content is a screen's own share of the page.
type Content struct {
	Class   string
	Caption string
	// Desk fills the page and scrolls, on a screen that has no board. Caption is its title, and Scene is nil.
	Desk   Part
	Scene  *scene.Scene
	Busy   bool // another game is on its way, so this board cannot be played
	Deck   Part // right under the board
	Rulers bool // the columns and rows are numbered
	Side   Part // beside the board, or below it in a tall window
	// FocusRequests goes up each time that the keyboard should move to the board.
	FocusRequests int
}
