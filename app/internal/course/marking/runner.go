package marking

import (
	"errors"
	"maps"
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Box is where one student's code runs. It opens at the first question.
type Box interface {
	exercises.Channel
	// Discard ends the box, so that the next question opens a fresh one.
	Discard()
}

// mostTimeouts is how often the clock may end the same files, before their other tasks are left out.
const mostTimeouts = 2

var errKeepsTimingOut = errors.New("the clock has ended it twice already, so its later tasks were left out")

// runner runs the tasks of one student. Opening a box is slow, so one serves for as long as it can be trusted.
type runner struct {
	box  Box
	pace engine.Pace

	last      *Code // that the box has run; nil while it is fresh
	exchanges int   // in the latest run
	unloaded  []*Code
	timedOut  []*Code
}

// Exchange makes the runner the channel to its box.
func (r *runner) Exchange(request []byte) ([]byte, error) {
	r.exchanges++
	return r.box.Exchange(request)
}

// mark gives code its verdict, or its problem.
func (r *runner) mark(c *Code) {
	if c.Verdict.Result != "" { // a file goes with each ID in its row
		return
	}
	if same := r.sameUnloaded(c); same != nil {
		c.Verdict = same.Verdict
		return
	}
	if len(slices.DeleteFunc(slices.Clone(r.timedOut), c.hasOtherFiles)) >= mostTimeouts {
		c.Problem = errKeepsTimingOut
		return
	}
	r.run(c, c.cases.hidden.Mark)
	if c.Verdict.Fault != nil && r.exchanges == 1 {
		r.unloaded = append(r.unloaded, c)
	}
	if c.hasFault(exercises.OutOfTime) {
		r.timedOut = append(r.timedOut, c)
	}
}

// sameUnloaded returns code that has failed before its first question, just as c would. It is nil for none.
func (r *runner) sameUnloaded(c *Code) *Code {
	for _, other := range r.unloaded {
		e, o := c.Exercise, other.Exercise
		if !c.hasOtherFiles(other) && e.File.Name == o.File.Name && e.Budget == o.Budget {
			return other
		}
	}
	return nil
}

func (c *Code) hasOtherFiles(other *Code) bool { return !maps.Equal(c.Files, other.Files) }

// checkAsStudent finds out whether code that has failed would pass in the workshop.
func (r *runner) checkAsStudent(c *Code) {
	if c.passed() || c.isUndecided() || r.sameUnloaded(c) != nil {
		return
	}
	again := c.cases.code(c.Files)
	r.run(again, c.cases.checkAsInWorkshop)
	c.OnlyHidden = again.passed()
}

// run grades code in a box that earlier tasks have done no harm to.
func (r *runner) run(c *Code, grade func(exercises.Attempt) (exercises.Verdict, error)) {
	if c.Problem = r.pace(0, 0); c.Problem != nil {
		return
	}
	if r.last != nil && !r.last.passed() && c.hasOtherFiles(r.last) {
		r.discard()
	}
	wasFresh := r.last == nil
	r.last, r.exchanges = c, 0
	c.Verdict, c.Problem = grade(exercises.Attempt{Files: c.Files, Channel: r, Pace: r.pace})
	hasDied := c.hasFault(exercises.TooMuchMemory, exercises.Broken)
	if hasDied || c.isUndecided() {
		r.discard()
	}
	if hasDied && !wasFresh { // an earlier task may have left the box too little memory
		r.run(c, grade)
	}
}

func (r *runner) discard() {
	r.box.Discard()
	r.last = nil
}
