package play

import (
	"robotworld/app/internal/work"
	"robotworld/engine"
)

// GameReport tells a page around this one how a game has ended.
type GameReport struct {
	Game   string
	Status engine.Status
	Turns  int
	Par    int  // 0 if unknown
	Score  *int // nil in a game without one
	Link   string
	Best   *Win // an earlier win from the same start that is better, or nil
}

// Win is a game that was won.
type Win struct {
	Turns int
	Link  string
}

// assessor works out the par of a match while it is being played.
type assessor struct {
	worker     work.Worker
	assessment Assessment
	send       func(GameReport)
	waiting    []GameReport // for the par
}

func (a *assessor) start(loop work.Loop, game Game, start engine.World, done func(Assessment)) {
	work.Run(loop, &a.worker, func(pace engine.Pace) (Assessment, error) {
		return game.Assess(start, pace)
	}, func(assessment Assessment, _ error) { // after an error, nothing is known
		a.assessment = assessment
		a.sendReports()
		done(assessment)
	})
}

// stop leaves the par unknown.
func (a *assessor) stop() {
	a.worker.Stop()
	a.sendReports()
}

func (a *assessor) reportWithPar(report GameReport) {
	a.waiting = append(a.waiting, report)
	if !a.worker.Running() {
		a.sendReports()
	}
}

func (a *assessor) sendReports() {
	for _, report := range a.waiting {
		report.Par = a.assessment.Par
		a.send(report)
	}
	a.waiting = nil
}
