package play

import (
	"robotworld/app/internal/work"
	"robotworld/engine"
)

// assessor works out the par of a match while it is being played.
type assessor struct {
	work       work.Worker
	assessment Assessment
	report     func(Result)
	waiting    []Result // for the par
}

func (a *assessor) start(loop work.Loop, game Game, start engine.World, done func(Assessment)) {
	work.Run(loop, &a.work, func(pace engine.Pace) (Assessment, error) {
		return game.Assess(start, pace)
	}, func(assessment Assessment, _ error) { // after an error, nothing is known
		a.assessment = assessment
		a.sendResults()
		done(assessment)
	})
}

// stop leaves the par unknown.
func (a *assessor) stop() {
	a.work.Stop()
	a.sendResults()
}

func (a *assessor) reportWithPar(result Result) {
	a.waiting = append(a.waiting, result)
	if !a.work.Running() {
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
