package play

import "robotworld/app/link"

// AskIfFatal makes a move. If the player wants that, it asks first when avoidableDeath
// reports that this move is fatal and another is safe. A game passes all its moves through here.
func AskIfFatal(m *Match, avoidableDeath func() bool, move func()) {
	wanted := m.Notes.Prefers(askBeforeFatal) && m.link.Offers(link.Preview)
	if wanted && m.Playing() && !m.onlyLooking() && avoidableDeath() {
		m.Dialogs.Confirm("Make this move?", "This move is fatal. Another move is safe for now.", "Move anyway", move)
		return
	}
	move()
}
