package play

import (
	"time"

	"robotworld/app/internal/work"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/app/view/sound"
	"robotworld/engine"
	"robotworld/engine/grid"
)

const stageInterval = 170 * time.Millisecond

// staging shows a long turn part by part. It is only drawing: the turn is
// played and saved already, and any input skips to its end.
type staging struct {
	work.Repeater
	squares grid.Grid[engine.Square] // of the stage that shows
}

// showTurn animates and sounds the turn that led to the position.
func (s *Screen) showTurn() {
	m := s.match
	stages := s.controls.Stages()
	if len(stages) < 2 || m.Device.ReducedMotion() {
		s.animation = s.animate()
		s.finishTurn(m.session.Events())
		return
	}
	next := 0
	s.staging.Start(m.Device, stageInterval, func() (more bool) {
		stage := stages[next]
		s.staging.squares, s.animation = stage.After.Board(), scene.Animate(stage.Events, m.Turn()+next)
		next++
		if next == len(stages) {
			s.finishTurn(stage.Events)
			return false
		}
		m.Sound(sound.OfTurn(stage.Events, engine.Playing))
		return true
	})
}

func (s *Screen) finishTurn(lastEvents []engine.Event) {
	s.match.Sound(sound.OfTurn(lastEvents, s.match.Status()))
	s.controls.Celebrate()
}

// skipStages goes to the end of a long turn, and reports whether one was showing.
func (s *Screen) skipStages() bool {
	if !s.staging.Running() {
		return false
	}
	s.staging.Stop()
	s.animation = scene.Animation{}
	s.finishTurn(nil)
	return true
}

func (s *Screen) skipButton() view.Part {
	if !s.staging.Running() {
		return nil
	}
	return view.Command{Action: "skip", Label: "Skip", Icon: "last", Class: "skip", Run: func() { s.skipStages() }}
}
