package exercises

import (
	"strings"

	"robotworld/engine"
)

// Standard says how much a [Test] asks.
type Standard int

const (
	// Workshop is what the step's text says.
	Workshop Standard = iota
	// Marking is kinder, so that what has passed in the workshop passes on other cases too.
	Marking
)

// Bar chooses between two values of a number that a program must reach.
func (s Standard) Bar(inWorkshop, inMarking int) int {
	if s == Marking {
		return inMarking
	}
	return inWorkshop
}

// Budget returns the steps that a program has in place of the workshop's.
func (s Standard) Budget(b Budget) Budget {
	times := s.Bar(1, 4)
	return Budget{Question: times * b.Question, Check: times * b.Check}
}

const hidden = "hidden-"

// HiddenSeed is [Seed] for a teacher. No secret gives the workshop's.
func HiddenSeed(secret, exerciseID string) string { return hidden + Seed(secret, exerciseID) }

// IsHidden reports whether a seed is a teacher's, for a grader with so few cases that chance could repeat them.
func IsHidden(seed string) bool { return strings.HasPrefix(seed, hidden) }

// Marker is an exercise with its cases dealt and solved. It never changes, so one serves a whole class.
type Marker struct {
	exercise Exercise
	test     Test
}

// Marker deals the hidden cases of a teacher's secret.
func (e Exercise) Marker(secret string, pace engine.Pace) (Marker, error) {
	return e.marker(HiddenSeed(secret, e.ID), pace)
}

// WorkshopMarker deals the cases that students see. It tells whether code fails only on hidden ones.
func (e Exercise) WorkshopMarker(pace engine.Pace) (Marker, error) {
	return e.marker(Seed(WorkshopSecret, e.ID), pace)
}

func (e Exercise) marker(seed string, pace engine.Pace) (Marker, error) {
	test, err := e.Grader.Deal(seed, pace)
	return Marker{e, test}, err
}

// Mark grades an attempt for a teacher: with lower bars, and four times the steps.
// The verdict has no output, since a program could print every hidden case.
func (m Marker) Mark(attempt Attempt) (Verdict, error) {
	verdict, err := m.exercise.grade(attempt, Marking, m.test)
	verdict.Output = ""
	return verdict, err
}

// Check grades an attempt as strictly as the workshop does.
func (m Marker) Check(attempt Attempt) (Verdict, error) {
	return m.exercise.grade(attempt, Workshop, m.test)
}

// Mark is [Marker.Mark] for one attempt. Dealing is slow, so for a class call [Exercise.Marker] once, and keep that.
func (e Exercise) Mark(attempt Attempt, secret string) (Verdict, error) {
	m, err := e.Marker(secret, attempt.Pace)
	if err != nil {
		return Verdict{}, err
	}
	return m.Mark(attempt)
}
