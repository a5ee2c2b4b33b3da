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
		for range s.timesMeant(pointing) {
			s.click(pointing)
		}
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

// timesMeant returns how many times a click is to be played. A double click is one action, but
// a third click shows that all were meant. A second tap counts, unless the first has moved the player.
func (s *Screen) timesMeant(click input.Pointing) int {
	moved := s.clickMoved
	held := s.clickHeld
	s.clickMoved = false
	s.clickHeld = false
	switch {
	case click.Number == 2 && (moved || !click.ByFinger):
		s.clickHeld = !moved
		return 0
	case click.Number == 3 && held:
		return 2
	}
	return 1
}

func (s *Screen) click(click input.Pointing) {
	m := s.match
	if s.animator.skip() {
		return
	}
	m.Interrupt()
	looking := m.cursor != nil
	before := m.World().Player()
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
	s.clickMoved = m.World().Player() != before
	if looking && m.Playing() { // Look lasts until it is switched off
		m.putCursorOnPlayer()
	}
}

func (s *Screen) playAt(at grid.Point) {
	if s.match.Ready() {
		s.unlessFatal(at, func() { s.controls.Click(at) })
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

// unlessFatal makes the move to a square. If the player wants that,
// it asks first when this move is fatal and another is safe.
func (s *Screen) unlessFatal(at grid.Point, move func()) {
	m := s.match
	if m.Notes.Prefers(askBeforeFatal) && m.link.Offers(link.Preview) {
		if preview, _ := s.preview(at); preview.Fatal && s.hasSafeMove() {
			m.Dialogs.Confirm("Make this move?", preview.Text+" Another move is safe for now.", "Move anyway", move)
			return
		}
	}
	move()
}

func (s *Screen) hasSafeMove() bool {
	for at := range s.squares.All() {
		if preview, isMove := s.preview(at); isMove && !preview.Fatal {
			return true
		}
	}
	return false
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
