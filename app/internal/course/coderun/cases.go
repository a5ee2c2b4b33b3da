package coderun

import (
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Cases are those of one code task. Dealing is slow, so the whole class shares them.
type Cases struct {
	Exercise exercises.Exercise
	hidden   exercises.Marker
	workshop *exercises.Marker // nil until somebody has failed
}

// Deal deals the hidden cases from the teacher's secret. It comes before any code is run.
func (c *Cases) Deal(secret string, pace engine.Pace) (err error) {
	c.hidden, err = c.Exercise.Marker(secret, pace)
	return err
}

// Code returns files as a try at the task.
func (c *Cases) Code(files map[string]string) *Code {
	return &Code{Exercise: c.Exercise, Files: files, cases: c}
}

func (c *Cases) checkAsInWorkshop(attempt exercises.Attempt) (exercises.Verdict, error) {
	if c.workshop == nil {
		marker, err := c.Exercise.WorkshopMarker(attempt.Pace)
		if err != nil {
			return exercises.Verdict{}, err
		}
		c.workshop = &marker
	}
	return c.workshop.Check(attempt)
}
