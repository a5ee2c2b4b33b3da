// Package coding is what code tasks add to an assignment: the exercise that a task sets, and the code in a hand-in.
// Only the second program has it.
package coding

import (
	"fmt"

	"robotworld/app/internal/course/assignment"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
)

// Exercise returns what a code task sets.
func Exercise(task assignment.Task) (exercises.Exercise, error) {
	id := task.Exercise.ID()
	e, _, found := courses.Find(id)
	if !found {
		return e, fmt.Errorf("the workshop has no step %s", engine.Quote(id))
	}
	return e, nil
}

// TaskOf returns the task of doing a step of a course.
func TaskOf(step exercises.Exercise) assignment.Task {
	return assignment.Task{Number: 1, Weight: 1, Exercise: assignment.Exercise{engine.WorkshopKey.String(): step.ID}}
}
