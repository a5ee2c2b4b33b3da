package play

import (
	"robotworld/app/internal/work"
	"robotworld/engine"
)

// Result is how a game ended, for a host page.
type Result struct {
	Game   string
	Status engine.Status
	Turns  int
	Par    int  // 0 if unknown
	Score  *int // nil in a game without one
	Link   string
}

// assessor works out the par of a match while it is being played.
type assessor struct {
	worker     work.Worker
	assessment Assessment
	report     func(Result)
	waiting    []Result // for the par
}

func (a *assessor) start(loop work.Loop, game Game, start engine.World, done func(Assessment)) {
	work.Run(loop, &a.worker, func(pace engine.Pace) (Assessment, error) {
		return game.Assess(start, pace)
	}, func(assessment Assessment, _ error) { // after an error, nothing is known
		a.assessment = assessment
		a.sendResults()
		done(assessment)
	})
}

// stop leaves the par unknown.
func (a *assessor) stop() {
	a.worker.Stop()
	a.sendResults()
}

func (a *assessor) reportWithPar(result Result) {
	a.waiting = append(a.waiting, result)
	if !a.worker.Running() {
		a.sendResults()
	}
}

func (a *assessor) sendResults() {
	for _, result := range a.waiting {
		result.Par = a.assessment.Par
		a.report(result)
	}
	a.waiting = nil
}
