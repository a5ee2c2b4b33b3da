package page

import (
	"time"

	"robotworld/app/internal/sandbox"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/share"
	"robotworld/app/play"
	"robotworld/app/view"
)

// Browser is all that the page and its tools need of the browser. It calls back in the page's own turn.
type Browser interface {
	screen.Browser
	play.Device
	share.Browser
	share.Copies
	Programs
	sandbox.Browser
	view.Rosters

	Site() share.Site
	Stores() saves.Stores
	// Fragment returns the address's fragment from its # on, or "".
	Fragment() string
	// Hidden reports whether the page is in a tab that nobody can see.
	Hidden() bool
	// Size returns the window's size in CSS pixels, shrunk by as much as the player has enlarged the text.
	Size() (width, height int)
	LocalTime(time.Time) string
	// Random returns one of 0 to n-1.
	Random(n int) int

	// CallPlatform calls a method of the SCORM API of a course platform around the page.
	CallPlatform(method string, arguments ...string) string
	// PlatformNote returns what was last left on the platform's API. It outlasts a page, but not the API.
	PlatformNote() string
	SetPlatformNote(text string)
	// Online reports whether there may be a network.
	Online() bool
}

// Programs changes over from the first program, which players get, to the second, which has the teachers' tools too.
type Programs interface {
	FetchClassroom(progress func(done, total int), done func(error))
	// StartClassroom ends this program, and runs the one that has been fetched.
	StartClassroom(handover map[string]string)
	// Handover returns what the first program has handed over, or nil if this one has started by itself.
	Handover() map[string]string
}
