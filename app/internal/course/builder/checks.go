package builder

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/goal"
	"robotworld/app/internal/work"
	"robotworld/app/play"
	"robotworld/engine"
	"robotworld/engine/exercises/own"
)

// verdict is what a check has found of a task.
type verdict struct {
	play.Assessment
	problem error
}

// checks finds out, in the background, whether tasks can be set.
type checks struct {
	loop     work.Loop
	judge    *assignment.Judge
	verdicts map[string]verdict // by checkKey

	worker       work.Worker
	current      string // the checkKey of what the worker checks
	afterCurrent func()
}

// checkKey is all of a task that its check depends on.
func checkKey(t assignment.Task) string {
	if t.IsCode() {
		keys := maps.Clone(engine.Fields(t.Exercise))
		// Of the starting code only its limit matters, so typing needs no new check.
		keys[own.StartKey] = fmt.Sprint(len(keys[own.StartKey]) > own.MostStartBytes)
		return keys.String()
	}
	return fmt.Sprint(t.Link.Record, t.Par, goal.ID(t.Goal))
}

func (c *checks) verdictOf(t assignment.Task) (v verdict, known bool) {
	v, known = c.verdicts[checkKey(t)]
	return v, known
}

// run finds a verdict for each task that has none, and then calls done. It takes the place of
// an earlier run, but lets a check that is still needed go on.
func (c *checks) run(tasks []assignment.Task, done func()) {
	c.afterCurrent = func() { c.run(tasks, done) }
	i := slices.IndexFunc(tasks, func(t assignment.Task) bool {
		_, known := c.verdictOf(t)
		return !known
	})
	switch {
	case i < 0:
		c.worker.Stop()
		done()
	case !c.worker.Running() || c.current != checkKey(tasks[i]):
		c.start(tasks[i])
	}
}

func (c *checks) start(t assignment.Task) {
	c.current = checkKey(t)
	work.Run(c.loop, &c.worker, func(pace engine.Pace) (play.Assessment, error) {
		return coding.Check(c.judge, t, pace)
	}, func(assessment play.Assessment, problem error) {
		c.verdicts[c.current] = verdict{assessment, problem}
		c.afterCurrent()
	})
}

// obstacle says why tasks that have been checked cannot be given to students, or is nil.
func (c *checks) obstacle(tasks []assignment.Task) error {
	if len(tasks) == 0 {
		return errors.New("add a task first")
	}
	for _, t := range tasks {
		if v, _ := c.verdictOf(t); v.problem != nil {
			return fmt.Errorf("task %d cannot be set: %w", t.Number, v.problem)
		}
	}
	return nil
}
