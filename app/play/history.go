package play

import (
	"robotworld/app/link"
	"robotworld/engine"
)

// replay is the state of looking through the turns so far. Looking changes no save.
type replay struct {
	on         bool
	explaining bool
	gameTurn   int // the turn that the game itself stands at
	gameStatus engine.Status
}

// onlyLooking reports whether a replay shows another turn than the game stands at.
func (m *Match) onlyLooking() bool { return m.replay.on && m.Turn() != m.replay.gameTurn }

// Record returns the game as it stands, wherever a replay has got to.
func (m *Match) Record() engine.Record {
	if m.replay.on {
		return m.session.RecordAt(m.replay.gameTurn)
	}
	return m.session.Record()
}

// SharedRecord returns the position on the screen, for a link or a file.
// Without undo, a replay gives away no earlier position.
func (m *Match) SharedRecord() engine.Record {
	if m.link.Offers(link.Undo) {
		return m.session.Record()
	}
	return m.Record()
}

// undoNewGame returns the way back to the game before, if the last thing to take back is New game itself.
func (m *Match) undoNewGame() func() {
	if m.session.Len() > 0 {
		return nil
	}
	return m.purpose.WayBack()
}

func (m *Match) undo() {
	m.Interrupt()
	switch goBack := m.undoNewGame(); {
	case m.replay.on:
		m.seek(m.Turn() - 1)
	case m.Turn() > 0:
		m.purpose.Allow(Undo, func() {
			m.session.Undo()
			m.saver.undone()
			m.moved(false)
			m.Messages.Say("Undone. " + m.Messages.Status())
		})
	case goBack != nil:
		goBack()
	default:
		m.Messages.Say("There is nothing to undo.")
	}
}

func (m *Match) redo() {
	m.Interrupt()
	switch {
	case m.replay.on:
		m.seek(m.Turn() + 1)
	case m.Turn() < m.session.Len():
		m.purpose.Allow(Redo, func() {
			m.session.Redo()
			m.countJump()
			m.saver.redone()
			m.moved(true)
		})
	default:
		m.Messages.Say("There is nothing to redo.")
	}
}

// countJump makes the link show that the game got to its turn by other means than play.
func (m *Match) countJump() {
	if m.keepsRecords && m.session.Record().Undos == 0 {
		m.session.CountUndo()
	}
}

func (m *Match) restart() {
	m.Interrupt()
	m.purpose.Allow(Restart, func() {
		m.session.Restart()
		m.replay = replay{}
		m.saver.wentBack()
		m.moved(false)
		if m.session.Len() > 0 && m.link.Offers(link.Undo) && !m.keepsRecords {
			m.Messages.Say("Back at the start. Redo brings your moves back.")
		}
	})
}

// GoBackTo shows the position after a number of turns. The player can play on
// from there where undo is on offer, and otherwise sees it as a replay.
func (m *Match) GoBackTo(turn int) {
	m.EnterReplay()
	m.seek(turn)
	if m.link.Offers(link.Undo) {
		m.playFromHere()
	}
}

// EnterReplay lets the player look through the turns so far.
func (m *Match) EnterReplay() {
	if !m.replay.on {
		m.replay = replay{on: true, gameTurn: m.Turn(), gameStatus: m.Status()}
		m.Messages.Say(m.replayDirections())
	}
}

func (m *Match) replayDirections() string {
	if m.Device.ByTouch() {
		return "Replay: drag the slider, or step with the buttons."
	}
	return "Replay: drag the slider or use the arrow keys. Space plays and pauses."
}

func (m *Match) leaveReplay() {
	m.seek(m.replay.gameTurn)
	m.replay = replay{}
}

// playFromHere makes the replay's turn the game's own.
func (m *Match) playFromHere() {
	m.Interrupt()
	if !m.onlyLooking() {
		m.replay = replay{}
		return
	}
	m.purpose.Allow(PlayOn, func() {
		m.replay = replay{}
		m.countJump()
		m.saver.wentBack()
		m.Messages.Say("Play on from here. The game as it was stays under Saved games.")
	})
}

func (m *Match) seek(turn int) {
	m.Interrupt()
	m.showTurn(turn)
}

func (m *Match) showTurn(turn int) {
	before := m.Turn()
	m.session.Seek(turn)
	m.moved(m.Turn() == before+1)
}
