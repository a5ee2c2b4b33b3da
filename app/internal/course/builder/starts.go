package builder

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/workshop/box"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// starts runs the starting code of a teacher's own exercises. If that passes, it may well be the answer.
// Opening a link never runs code, so it waits for a press.
type starts struct {
	browser  Browser
	session  box.Session
	verdicts map[string]exercises.Verdict // by startKey
}

func startKey(t assignment.Task) string { return coding.OwnKeys(t).String() }

// run tries each starting code that has not been tried, and then calls done. Without Python nothing becomes known.
func (s *starts) run(tasks []assignment.Task, done func()) {
	s.session.Close()
	i := slices.IndexFunc(tasks, func(t assignment.Task) bool {
		_, known := s.verdicts[startKey(t)]
		return coding.IsOwn(t) && !known
	})
	if i < 0 || s.browser.MissingPython() != nil {
		done()
		return
	}
	t, rest := tasks[i], slices.Clone(tasks[i+1:])
	box.Run(s.browser, &s.session, func(channel exercises.Channel, pace engine.Pace) (exercises.Verdict, error) {
		e, err := coding.Exercise(t)
		if err != nil {
			return exercises.Verdict{}, err
		}
		files := map[string]string{}
		for _, file := range e.File.WithImports() {
			files[file.Name] = file.Start
		}
		return e.Check(exercises.Attempt{Files: files, Channel: channel, Pace: pace}, exercises.WorkshopSecret)
	}, func(verdict exercises.Verdict, err error) {
		if err == nil {
			s.verdicts[startKey(t)] = verdict
		}
		s.run(rest, done)
	})
}

func (s *starts) passes(t assignment.Task) bool {
	return s.verdicts[startKey(t)].Result == exercises.Passed
}

// warning says what is known to be wrong with a task's starting code, or is "".
func (s *starts) warning(t assignment.Task) string {
	switch v := s.verdicts[startKey(t)]; {
	case v.Result == exercises.Passed:
		return "The starting code passes already, and every student gets it."
	case v.Fault != nil && v.Fault.Line > 0 && v.Case == exercises.Example:
		return fmt.Sprintf("The starting code cannot be loaded: see its line %d.", v.Fault.Line)
	default:
		return ""
	}
}

// unlessSolved returns a function that calls use, but asks first if some starting code passes its own exercise.
func (b *Builder) unlessSolved(use func()) func() {
	return func() {
		b.starts.run(b.draft.Tasks, func() {
			i := slices.IndexFunc(b.draft.Tasks, b.starts.passes)
			if i < 0 {
				use()
				return
			}
			reason := fmt.Sprintf("The starting code of task %d passes already. "+
				"If your answer has got into it, every student can read that in the link.", i+1)
			b.dialogs.Confirm("Give out a solved exercise?", reason, "Give it out", use)
		})
	}
}
