package play

import (
	"robotworld/app/input"
	"robotworld/app/robotwars"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

// pointer is what the mouse or a finger is doing.
type pointer struct {
	aim     *grid.Point
	stepped bool // the last click was on another square than the player's
}

// Keys are those of the real game.
func (s *Screen) Keys() view.Keys {
	profile := robotwars.Game{}.Profile(rules.Version)
	return view.Keys{Steps: profile.Steps, Moves: profile.Keys}
}

// Press passes a step on to the student's game.
func (s *Screen) Press(key input.Intent) (used bool) {
	runsAhead := key.Repeat && s.session.Worker.Running()
	if key.HasStep && !runsAhead {
		s.pointer.aim = nil
		s.inTurn(func() { s.move(key.Step.Offset()) })
	}
	return key.HasStep
}

// Point passes on a click on any square, however far: to refuse it is the job of the student's game.
func (s *Screen) Point(pointing input.Pointing) (changed bool) {
	at := pointing.At
	switch pointing.Gesture {
	case input.Click, input.Lift:
		s.pointer.aim = nil
		if isHalfOfDouble := pointing.Number == 2 && s.pointer.stepped; !isHalfOfDouble {
			mover, _ := s.mover()
			s.pointer.stepped = at != mover
			s.inTurn(func() { s.moveTo(at) })
		}
	case input.Hover, input.Drag, input.Hold:
		s.pointer.aim = &at
	case input.Leave:
		s.pointer.aim = nil
	default:
		return false
	}
	return true
}

func (s *Screen) moveTo(at grid.Point) {
	mover, shows := s.mover()
	if !shows {
		s.setup.Messages.Say("Your board shows no player, so a click cannot be made into a move. Use the keys.")
		return
	}
	s.move(at.Sub(mover))
}
