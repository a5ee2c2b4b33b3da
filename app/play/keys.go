package play

import (
	"robotworld/app/input"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

// Keys returns the keys that do not belong to a command.
func (s *Screen) Keys() view.Keys {
	return view.Keys{
		Steps: s.profile.Steps,
		Moves: s.profile.Keys,
		Others: view.KeyList{
			{"Enter", "In Look mode, play at the cursor"},
			{"Arrows Space", "In a replay, step and play"},
		},
	}
}

// Phase returns what the screen asks of the player, and whether it is moving on by itself.
func (s *Screen) Phase() (phase Phase, moving bool) {
	m := s.match
	moving = m.Repeating() || s.animator.Running()
	switch {
	case m.replay.on:
		return replaying, moving
	case m.Playing():
		return s.controls.Phase(), moving
	case s.animator.Running(): // the ending does not show yet
		return Moving, moving
	default:
		return over, moving
	}
}

// Press answers a key, and reports whether it had a use for it.
func (s *Screen) Press(key input.Intent) (used bool) {
	m := s.match
	m.hover = nil // a mouse at rest points at nothing in particular
	m.tapped = nil
	s.lastClick = nil
	skipped := s.animator.skip()
	switch {
	case m.cursor != nil:
		return s.pressWhileLooking(key)
	case m.replay.on:
		return steerReplay(m, key)
	case m.Repeating() && key.Special != input.Tab:
		if !key.Repeat { // the key that set it going may still be down
			m.Interrupt()
			m.Messages.Say("Stopped.")
		}
	case key.Special == input.Escape && m.search.Running():
		s.cancelSearches()
	default:
		return s.pressToPlay(key, skipped)
	}
	return true
}

// pressToPlay gives a key to the game. A step that has skipped an animation does nothing more.
func (s *Screen) pressToPlay(key input.Intent, skipped bool) (used bool) {
	used = s.controls.TakeKey(key)
	if key.HasStep && !used && !skipped {
		s.controls.Step(key.Step)
	}
	return used || key.HasStep || skipped && key.Letter == "" && key.Special != input.Tab
}

func (s *Screen) pressWhileLooking(key input.Intent) (used bool) {
	cursor := *s.match.cursor
	switch {
	case key.Special == input.Confirm && s.match.described:
		s.playAt(cursor)
	case key.Special == input.Confirm:
		s.lookAt(cursor)
	case key.Special == input.Escape:
		s.match.toggleLook()
	case key.HasStep:
		s.lookAt(cursor.Step(key.Step))
	default:
		return false
	}
	return true
}

func (s *Screen) lookAt(at grid.Point) {
	m := s.match
	if !s.squares.Contains(at) {
		m.Messages.Say("That is the edge of the board.")
		return
	}
	m.cursor = &at
	m.described = true
	m.Messages.SayAbout(AboutSquare(at), m.World().Look(at))
	if preview, isMove := s.preview(at); isMove && m.link.Offers(link.Preview) {
		m.Messages.Add(preview.Text)
	}
}

func (s *Screen) cancelSearches() {
	s.match.search.Stop()
	s.match.assessor.stop()
	s.match.Messages.Say("The search was called off.")
}
