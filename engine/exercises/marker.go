package exercises

import "robotworld/engine"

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

func (s Standard) budget(b Budget) Budget {
	times := s.Bar(1, 4)
	return Budget{Question: times * b.Question, Check: times * b.Check}
}

// Marker is an exercise with its cases dealt and solved. It never changes, so one serves a whole class.
type Marker struct {
	exercise Exercise
	test     Test
}

// Marker deals the hidden cases of a teacher's secret. No secret gives the workshop's.
func (e Exercise) Marker(secret string, pace engine.Pace) (Marker, error) {
	return e.marker("hidden "+secret, pace)
}

// WorkshopMarker deals the cases that students see. It tells whether code fails only on hidden ones.
func (e Exercise) WorkshopMarker(pace engine.Pace) (Marker, error) {
	return e.marker(WorkshopSecret, pace)
}

func (e Exercise) marker(secret string, pace engine.Pace) (Marker, error) {
	test, err := e.Grader.Deal(Seed(secret, e.ID), pace)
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
