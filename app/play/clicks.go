package play

import (
	"robotworld/app/input"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

// The preferences for pointing and tapping.
const (
	tapTwice       = "tap-twice"
	askBeforeFatal = "ask-fatal"
	knowsTouch     = "knows-touch"
)

// Point answers the mouse or a finger, and reports whether anything has changed.
func (s *Screen) Point(pointing input.Pointing) (changed bool) {
	m := s.match
	switch pointing.Gesture {
	case input.Click:
		s.answerClick(pointing)
	case input.Press:
		m.assessor.worker.GiveWay()
		return false
	case input.Hover, input.Drag:
		m.hover = &pointing.At
	case input.Hold:
		m.Interrupt()
		m.hover = &pointing.At
		m.tapped = nil
		m.cursor = nil
		s.describe(pointing.At, "Lift to play, or slide off.")
	case input.Lift:
		m.hover = nil
		s.lastClick = nil
		if s.isMove(pointing.At) {
			s.playAt(pointing.At)
		}
	case input.Leave:
		changed = m.hover != nil
		m.hover = nil
		if changed && pointing.ByFinger {
			m.Messages.Say("No move is chosen.")
		}
		return changed
	default:
		return false
	}
	return true
}

// clicked is a click on a square, which the next may make a double click.
type clicked struct {
	at    grid.Point
	moved bool // it has moved the player
	held  bool // it was left out as half of a double click, and would have meant the same
}

// answerClick plays a click as often as it is meant. A double click is one action, but a third click shows
// that all were meant. A second tap counts, unless the first has moved the player onto that very square.
func (s *Screen) answerClick(click input.Pointing) {
	last := s.lastClick
	switch {
	case last == nil:
	case click.Number == 2 && (!click.ByFinger || last.moved && last.at == click.At):
		last.held = !last.moved
		return
	case click.Number == 3 && last.held:
		s.click(click)
	}
	before := s.match.World().Player()
	s.click(click)
	s.lastClick = &clicked{at: click.At, moved: s.match.World().Player() != before}
}

func (s *Screen) click(click input.Pointing) {
	m := s.match
	if s.animator.skip() {
		return
	}
	m.Interrupt()
	looking := m.cursor != nil
	switch {
	case looking && (*m.cursor != click.At || !m.described):
		s.lookAt(click.At)
		return
	case !looking && click.ByFinger && m.Notes.Prefers(tapTwice) && (m.tapped == nil || *m.tapped != click.At):
		m.tapped = &click.At
		s.describe(click.At, "Tap again to play.")
		return
	}
	s.playAt(click.At)
	if looking && m.Playing() { // Look lasts until it is switched off
		m.putCursorOnPlayer()
	}
}

func (s *Screen) playAt(at grid.Point) {
	if s.match.Ready() {
		s.controls.Click(at)
	}
}

// preview reports false where the game cannot say what a click would do, or there is no move to make.
func (s *Screen) preview(at grid.Point) (Preview, bool) {
	if !s.match.Playing() || s.match.onlyLooking() {
		return Preview{}, false
	}
	return s.controls.Preview(at)
}

func (s *Screen) isMove(at grid.Point) bool {
	_, isMove := s.preview(at)
	return isMove
}

// previews reports whether the move to a square may be shown before it is made.
func (s *Screen) previews(at grid.Point) bool {
	return s.match.link.Offers(link.Preview) && s.isMove(at)
}

// AboutSquare is the subject of a message that says what is on a square; see [view.Messages.IsAbout].
type AboutSquare grid.Point

// AboutMove is the subject of a message that says what a move to a square would do.
type AboutMove grid.Point

// describe says what a move to a square would do and how to make it, or else what is on the square.
func (s *Screen) describe(at grid.Point, howToPlay string) {
	m := s.match
	switch preview, isMove := s.preview(at); {
	case !isMove:
		m.Messages.SayAbout(AboutSquare(at), m.World().Look(at))
	case m.link.Offers(link.Preview):
		m.Messages.SayAbout(AboutMove(at), preview.Text+" "+howToPlay)
	default:
		m.Messages.Say(howToPlay)
	}
}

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

func (s *Screen) pointerSwitches() []view.Command {
	ask := s.match.Switch(askBeforeFatal, "Ask before a fatal move")
	ask.Feature = link.Preview
	switches := []view.Command{s.match.Switch(tapTwice, "First tap previews, second plays")}
	if s.profile.ForeseesDeath {
		switches = append(switches, ask)
	}
	return switches
}

// teachTouch tells a newcomer with a touch screen how to preview.
func (s *Screen) teachTouch() {
	m := s.match
	if m.Device.ByTouch() && m.link.Offers(link.Preview) && m.Playing() && !m.Notes.Prefers(knowsTouch) {
		m.Messages.Add("Press and hold to preview.")
	}
}

func (s *Screen) endTouchLesson() {
	if m := s.match; m.Device.ByTouch() && m.link.Offers(link.Preview) && !m.Notes.Prefers(knowsTouch) {
		m.Notes.SetPreference(knowsTouch, true)
	}
}
