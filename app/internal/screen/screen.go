// Package screen is the stack of screens that fill the page. A screen is pushed
// over another, and popped to go back. Only the top one shows and gets input.
package screen

import (
	"robotworld/app/input"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Screen is a game, the editor, a list of tasks, or anything else that fills the page.
// Embed [Defaults], and write Content and whatever else differs.
type Screen interface {
	Content() view.Content
	// Commands lists what can be asked for, in the order of the toolbar.
	// One with the action of a tool's command takes its place.
	Commands() []view.Command
	// Subject says what the screen is about, given what the one under it is about.
	Subject(under Subject) Subject
	// Address returns the link that comes back to the screen. The zero Address leaves the address as it is.
	Address() Address

	Keys() view.Keys
	Press(key input.Intent) (used bool)
	Point(pointing input.Pointing) (changed bool)
	// Drop is given at least one file. Paste is given a file or nil, and text.
	Drop(files []input.File) (used bool)
	Paste(file input.File, text string, focus input.Focus) (used bool)

	// Pause is called when another screen covers this one, Resume when it shows again, and Close when it goes.
	Pause()
	Resume()
	Close()
	// CatchUp takes note of what other tabs have saved. mayFollow says whether the screen may change for that.
	CatchUp(mayFollow bool)

	// Memory returns what is not saved, and would be missed if the screen were opened again from its address.
	// Recall takes it back. The two carry a screen from the first program to the second.
	Memory() string
	Recall(memory string)
}

// Subject is what a screen is about. The page's own commands and the tools use it, and never ask which screen shows.
type Subject struct {
	// Link says whether the page is embedded, and which helps are on offer.
	Link link.Link
	// Rules are the game and the version that Help explains.
	Rules engine.Record
	// Game is the game in play, or nil.
	Game *play.Screen

	Editing  bool // a board is being drawn
	Homework bool // an assignment is being done, which keeps its own results
	Aside    bool // the screen has nothing to do with the game under it
	// Noun heads the screen's own commands in the menu, where "This game" would be wrong.
	Noun string

	// Handout returns what a class would get, or why there is nothing to give.
	Handout func() (Handout, error)
	// NewTab returns the way from a frame to a tab of its own, or nil.
	NewTab func() view.Part
}

// Handout is an assignment, or else the start of one game.
type Handout struct {
	Assignment string // its link's fragment
	HandedIn   bool   // that is a student's copy, from a hand-in link
	Game       link.Link
	Chosen     bool // somebody has picked this game: it is not a random deal, or a student's replay
}

// Address is a screen's link.
type Address struct {
	Fragment string
	// Name is the same for all spellings of the link. A new name is a new entry in the browser's history.
	Name string
}

// At returns the address of a link that has only one spelling.
func At(fragment string) Address { return Address{fragment, fragment} }

// Origin says what has asked for a screen.
type Origin uint8

// The origins.
const (
	FromPage    Origin = iota // a button or a pasted link, so the address has to follow
	FromAddress               // the address names the screen already
)
