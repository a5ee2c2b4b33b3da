package play

import (
	"robotworld/app/view"
	"robotworld/engine/grid"
)

// pointer is where the player points without playing there.
type pointer struct {
	hover         *grid.Point // the mouse, or a finger that is held down
	tapped        *grid.Point // a first tap, where the second one plays
	cursor        *grid.Point // in Look mode
	described     bool        // the cursor's square has been described, so confirming plays there
	focusRequests int
}

// Aim returns the square that the player points at, if there is one.
func (p *pointer) Aim() (grid.Point, bool) {
	for _, at := range []*grid.Point{p.cursor, p.hover, p.tapped} {
		if at != nil {
			return *at, true
		}
	}
	return grid.Point{}, false
}

// LookCommand returns the command for Look mode, for the game to give a place.
func (m *Match) LookCommand(place view.Place) view.Command {
	return view.Command{
		Action: "look", Label: "Look", Icon: "look", Keys: "L", Place: place,
		Pressed: view.Pressed(m.cursor != nil), Run: m.toggleLook,
	}
}

func (m *Match) putCursorOnPlayer() {
	m.cursor = new(m.World().Player())
	m.described = false
}

func (m *Match) toggleLook() {
	m.Interrupt()
	if m.cursor != nil {
		m.cursor = nil
		m.Messages.Say("Back to playing.")
		return
	}
	m.putCursorOnPlayer()
	m.focusRequests++ // the cursor is spoken, and Enter plays, only on the board
	m.Messages.Say("Look: move the cursor or tap a square. Enter or a second tap plays there, and Escape leaves.")
}
