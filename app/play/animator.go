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

// animator animates and sounds the last turn. It shows a long turn stage by stage, and is running meanwhile.
// That is only drawing: the turn is played and saved already, and any input skips to its end.
type animator struct {
	work.Repeater
	match    *Match
	controls Controls

	animation scene.Animation
	squares   grid.Grid[engine.Square] // of the stage that shows
}

// start shows the turn that led to the position.
func (a *animator) start() {
	m := a.match
	stages := a.controls.Stages()
	if len(stages) < 2 || m.Device.ReducedMotion() {
		a.animation = a.wholeTurn()
		a.finish(m.session.Events())
		return
	}
	next := 0
	a.Start(m.Device, stageInterval, func() (more bool) {
		stage := stages[next]
		a.squares = stage.After.Board()
		a.animation = scene.Animate(stage.Events, m.Turn()+next)
		next++
		if next == len(stages) {
			a.finish(stage.Events)
			return false
		}
		m.Sound(sound.OfTurn(stage.Events, engine.Playing))
		return true
	})
}

func (a *animator) wholeTurn() scene.Animation {
	return scene.Animate(a.match.session.Events(), a.match.Turn())
}

func (a *animator) finish(lastEvents []engine.Event) {
	m := a.match
	status := m.Status()
	if status == engine.Won && m.purpose.Ending(a.controls.Ending()).Mood == Failure {
		status = engine.Playing // a near miss gets no fanfare
	}
	m.Sound(sound.OfTurn(lastEvents, status))
	a.controls.Celebrate()
}

// clear stops all motion.
func (a *animator) clear() {
	a.Stop()
	a.animation = scene.Animation{}
}

// skip goes to the end of a long turn, and reports whether one was showing.
func (a *animator) skip() bool {
	if !a.Running() {
		return false
	}
	a.clear()
	a.finish(nil)
	return true
}

func (a *animator) skipButton() view.Part {
	if !a.Running() {
		return nil
	}
	return view.Command{Action: "skip", Label: "Skip", Icon: "last", Class: "skip", Run: func() { a.skip() }}
}
