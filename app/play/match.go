package play

import (
	"time"

	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/engine"
)

// Match is one game in play. Every change of position goes through it, so that
// each is announced and saved.
type Match struct {
	Host
	pointer
	// Received says that the game was opened with moves that no save of this browser had.
	Received bool
	// Hold may keep a move back until the world is ready for it. It is nil in most matches.
	Hold func(engine.Action) bool

	link         link.Link
	session      *engine.Session
	purpose      Purpose
	saver        saver
	assessor     assessor
	replay       replay
	search       work.Worker // for [Think]
	repeater     work.Repeater
	hinted       bool // in the position on the screen
	held         bool // the latest move was kept back
	keepsRecords bool // as in [Profile]
	onMove       func(animate bool)
}

// Think works on the position in the background, as for a hint, and gives the result to done.
// The work ends when the position changes, or the player calls it off.
func Think[T any](m *Match, job func(engine.Pace) (T, error), done func(T, error)) {
	m.Messages.Say("Thinking…")
	work.Run(m.Device, &m.search, job, done)
}

// Purpose returns what the match is played for.
func (m *Match) Purpose() Purpose { return m.purpose }

// Link returns the link that the match was opened from.
func (m *Match) Link() link.Link { return m.link }

// Session returns the game's history. Change it only through the match.
func (m *Match) Session() *engine.Session { return m.session }

// World returns the position on the screen.
func (m *Match) World() engine.World { return m.session.State().World }

// Turn returns the number of turns that led to the position on the screen.
func (m *Match) Turn() int { return m.session.State().Turn }

// Status says whether the position on the screen is an end, and which.
func (m *Match) Status() engine.Status { return m.session.State().Status() }

// Playing reports whether the position on the screen is not an end.
func (m *Match) Playing() bool { return m.Status() == engine.Playing }

// Assessment returns what is known of the start, and whether the work on that is over.
func (m *Match) Assessment() (Assessment, bool) {
	return m.assessor.assessment, !m.assessor.worker.Running()
}

// Ready reports whether a move may be made now, and says why if not.
func (m *Match) Ready() bool {
	switch {
	case m.onlyLooking() && !m.link.Offers(link.Undo):
		m.Messages.Say("This game allows no undo. Leave the replay to play on.")
	case m.onlyLooking():
		m.Messages.Say("This is a replay. Choose Play from here to make a move, or Done to return to your game.")
	case !m.Playing():
		m.Messages.Say("The game is over. " + m.session.State().Verdict())
	default:
		return true
	}
	return false
}

// Play takes a turn, or says why not. It reports whether the turn was taken.
func (m *Match) Play(action engine.Action) bool {
	if !m.Ready() {
		return false
	}
	if m.held = m.Hold != nil && m.Hold(action); m.held {
		return false
	}
	before := m.Record()
	redoable := m.session.Len() - m.Turn()
	if err := m.session.Play(action); err != nil {
		m.Messages.Refuse(err)
		return false
	}
	m.replay = replay{}
	m.cursor = nil
	m.saver.played(redoable)
	m.moved(true)
	m.purpose.Played(before)
	if !m.Playing() {
		m.assessor.reportWithPar(m.report())
	}
	return true
}

func (m *Match) report() GameReport {
	report := GameReport{
		Game: m.session.Game().Name(), Status: m.Status(), Turns: m.Turn(), Score: engine.ScoreOf(m.World()),
		Link: m.Share.Address(m.link.Position(m.session.Record())),
	}
	if best := m.betterWin(); best != nil {
		report.Best = &Win{Turns: best.Turns, Link: m.Share.Address(m.link.Position(*best))}
	}
	return report
}

// betterWin returns the best win from this start, or nil if the position on the screen is as good.
func (m *Match) betterWin() *engine.Record {
	best := m.saver.best
	if best == nil || m.Status() == engine.Won && m.Turn() <= best.Turns {
		return nil
	}
	return best
}

// CountHint notes that the player has been helped. Asking again in the same position is no further help.
func (m *Match) CountHint() {
	if m.hinted {
		return
	}
	m.hinted = true
	m.session.CountHint()
	if !m.onlyLooking() {
		m.saver.save()
	}
}

// Repeat calls step now and then at intervals, until it returns false or the
// player does something else. A step whose move is held is tried again.
func (m *Match) Repeat(interval time.Duration, step func() bool) {
	m.repeater.Start(m.Device, interval, func() bool {
		m.held = false
		return step() || m.held
	})
}

// Repeating reports whether the steps of [Match.Repeat] are going on.
func (m *Match) Repeating() bool { return m.repeater.Running() }

// Interrupt ends what [Match.Repeat] is doing.
func (m *Match) Interrupt() { m.repeater.Stop() }

// moved follows every change of position.
func (m *Match) moved(animate bool) {
	m.hinted = false
	m.tapped = nil
	m.Dialogs.PopModeless()
	m.search.Stop()
	m.assessor.worker.GiveWay()
	m.onMove(animate)
}
