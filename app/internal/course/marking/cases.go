package marking

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/exercises"
)

// cases are those of one code task. Dealing is slow, so the whole class shares them.
type cases struct {
	exercise exercises.Exercise
	hidden   exercises.Marker
	workshop *exercises.Marker // nil until somebody has failed
}

// code returns files as a try at the task.
func (c *cases) code(files map[string]string) *Code {
	return &Code{Exercise: c.exercise, Files: files, cases: c}
}

func (c *cases) checkAsInWorkshop(attempt exercises.Attempt) (exercises.Verdict, error) {
	if c.workshop == nil {
		marker, err := c.exercise.WorkshopMarker(attempt.Pace)
		if err != nil {
			return exercises.Verdict{}, err
		}
		c.workshop = &marker
	}
	return c.workshop.Check(attempt)
}

// Deal deals the hidden cases from the teacher's secret. It comes before the sheet's jobs.
func (s *Sheet) Deal(secret string, pace engine.Pace) (err error) {
	if s.Jobs == nil {
		return nil
	}
	for i, task := range s.cases {
		if task == nil {
			continue
		}
		progress := func(_, _ int) error { return pace(i, len(s.cases)) }
		if task.hidden, err = task.exercise.Marker(secret, progress); err != nil {
			return fmt.Errorf("the cases of task %d cannot be dealt: %w", s.Tasks[i].Number, err)
		}
	}
	return nil
}
