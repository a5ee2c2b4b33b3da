package coderun

import (
	"errors"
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

var errKeepsTimingOut = errors.New("the clock has ended it twice, so its later tasks were left out")

// Runner runs the tasks of one student. It remembers what is not worth running again.
type Runner struct {
	box  Box
	pace engine.Pace

	exchanges int     // in the latest run
	unloaded  []*Code // that has failed before its first question
	timedOut  []*Code
}

// NewRunner returns a runner that has run nothing yet.
func NewRunner(box Box, pace engine.Pace) *Runner { return &Runner{box: box, pace: pace} }

// Exchange makes the runner the channel to its box.
func (r *Runner) Exchange(request []byte) ([]byte, error) {
	r.exchanges++
	return r.box.Exchange(request)
}

// Mark gives code its verdict, or its problem.
func (r *Runner) Mark(c *Code) {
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
	if c.IsOutOfTime() {
		r.timedOut = append(r.timedOut, c)
	}
}

// sameUnloaded returns code that has failed before its first question, just as c would. It is nil for none.
func (r *Runner) sameUnloaded(c *Code) *Code {
	for _, other := range r.unloaded {
		e, o := c.Exercise, other.Exercise
		if !c.hasOtherFiles(other) && e.File.Name == o.File.Name && e.Budget == o.Budget {
			return other
		}
	}
	return nil
}

// CheckAsStudent finds out whether code that has failed would pass in the workshop.
func (r *Runner) CheckAsStudent(c *Code) {
	if c.Passed() || c.IsUndecided() || r.sameUnloaded(c) != nil {
		return
	}
	again := c.cases.Code(c.Files)
	r.run(again, c.cases.checkAsInWorkshop)
	c.OnlyHidden = again.Passed()
}

// run grades code. A box starts afresh at each load, so it serves the next task too unless it has died.
func (r *Runner) run(c *Code, grade func(exercises.Attempt) (exercises.Verdict, error)) {
	if c.Problem = r.pace(0, 0); c.Problem != nil {
		return
	}
	r.exchanges = 0
	c.Verdict, c.Problem = grade(exercises.Attempt{Files: c.Files, Channel: r, Pace: r.pace})
	if c.hasFault(exercises.TooMuchMemory, exercises.Broken) || c.IsUndecided() {
		r.box.Discard()
	}
}
