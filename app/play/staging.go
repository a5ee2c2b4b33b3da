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

// Stage is one part of a long turn.
type Stage struct {
	After  engine.World
	Events []engine.Event
}

// staging shows a long turn part by part. It is only drawing: the turn is
// played and saved already, and any input skips to its end.
type staging struct {
	work.Repeater
	squares grid.Grid[engine.Square] // of the stage that shows
}

// showTurn animates and sounds the turn that led to the position.
func (s *Screen) showTurn() {
	m := s.match
	stager, hasStages := s.controls.(Stager)
	if !hasStages || len(stager.Stages()) < 2 || m.ReducedMotion() {
		s.animation = s.animate()
		s.finishTurn(m.session.Events())
		return
	}
	stages, next := stager.Stages(), 0
	s.staging.Start(m.Loop, stageInterval, func() (more bool) {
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
	s.match.Sound(sound.OfTurn(lastEvents, s.match.session.State().Status()))
	if stager, celebrates := s.controls.(Stager); celebrates {
		stager.Celebrate()
	}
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
