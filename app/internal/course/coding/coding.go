// Package coding is what code tasks add to an assignment: the exercise that a task sets, and the code in a hand-in.
// Only the second program has it.
package coding

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/play"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
	"robotworld/engine/exercises/own"
)

// Exercise returns what a code task sets. The teacher's instructions stay in the task.
func Exercise(task assignment.Task) (exercises.Exercise, error) {
	if IsOwn(task) {
		plan, err := own.Read(OwnKeys(task))
		if err != nil {
			return exercises.Exercise{}, err
		}
		e := plan.Exercise()
		e.Title = cmp.Or(task.Link.Title(), e.Title)
		return e, nil
	}
	id := task.Exercise.ID()
	e, _, found := courses.Find(id)
	if !found {
		return e, fmt.Errorf("the workshop has no step %s", engine.Quote(id))
	}
	return e, nil
}

// EarlierSteps returns the steps in which a task's file has grown before it, in their order.
func EarlierSteps(task assignment.Task) (steps []exercises.Exercise) {
	step, course, _ := courses.Find(task.Exercise.ID()) // any other task has an empty course
	for _, other := range course.Steps {
		if other.ID == step.ID {
			break
		}
		if other.File == step.File {
			steps = append(steps, other)
		}
	}
	return steps
}

// NotSet returns those of some steps that an assignment lacks.
func NotSet(a assignment.Assignment, steps []exercises.Exercise) []exercises.Exercise {
	return slices.DeleteFunc(slices.Clone(steps), func(step exercises.Exercise) bool {
		return slices.ContainsFunc(a.Tasks, func(t assignment.Task) bool { return t.Exercise.ID() == step.ID })
	})
}

// IsOwn reports whether a task is a teacher's own exercise.
func IsOwn(task assignment.Task) bool { return task.Exercise.ID() == own.ID }

// OwnKeys returns those of a teacher's own exercise. If they name no file, that goes by the task's ID.
func OwnKeys(task assignment.Task) engine.Fields {
	keys := engine.Fields{}
	maps.Copy(keys, task.Exercise)
	keys[own.FileKey] = cmp.Or(keys[own.FileKey], own.Tag(task.ID))
	return keys
}

// TaskOf returns the task of doing a step of a course.
func TaskOf(step exercises.Exercise) assignment.Task {
	return assignment.Task{Number: 1, Weight: 1, Exercise: assignment.Exercise{engine.WorkshopKey.String(): step.ID}}
}

// Check is [assignment.Judge.Check] for any task, also one of code. It runs no code.
func Check(judge *assignment.Judge, task assignment.Task, pace engine.Pace) (play.Assessment, error) {
	if !task.IsCode() {
		return judge.Check(task, pace)
	}
	if _, err := Exercise(task); err != nil || !IsOwn(task) {
		return play.Assessment{}, err
	}
	plan, _ := own.Read(OwnKeys(task)) // it has just been read
	doubts, err := plan.Check(pace)
	return play.Assessment{Text: strings.Join(doubts, " "), Doubtful: len(doubts) > 0}, err
}
