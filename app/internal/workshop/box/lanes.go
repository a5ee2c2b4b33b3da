package box

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Fresh is a box that no other job's code has been in. It opens at the first question.
type Fresh interface {
	exercises.Channel
	// Discard ends the box, so that the next question opens another.
	Discard()
}

// Lanes is a place for many jobs, of which a few run at a time. The zero value is idle.
type Lanes struct{ sessions []*Session }

// RunEach starts the jobs in their order, in place of any earlier ones. finish hears of each that is not called off.
func RunEach[J, T any](
	browser Browser, l *Lanes, atOnce int, jobs []J,
	run func(J, Fresh, engine.Pace) (T, error), finish func(J, T, error),
) {
	var next func(*Session)
	next = func(s *Session) {
		if len(jobs) == 0 || !slices.Contains(l.sessions, s) { // finish may have closed the lanes
			return
		}
		job := jobs[0]
		jobs = jobs[1:]
		Run(browser, s, func(_ exercises.Channel, pace engine.Pace) (T, error) {
			return run(job, channel{s}, pace)
		}, func(result T, err error) {
			s.Close()
			finish(job, result, err)
			next(s)
		})
	}
	l.Close()
	for range atOnce {
		s := &Session{}
		l.sessions = append(l.sessions, s)
		next(s)
	}
}

// Running reports whether some job is under way.
func (l *Lanes) Running() bool {
	return slices.ContainsFunc(l.sessions, func(s *Session) bool { return s.Worker.Running() })
}

// Close calls all jobs off, and ends their boxes.
func (l *Lanes) Close() {
	for _, s := range l.sessions {
		s.Close()
	}
	l.sessions = nil
}
