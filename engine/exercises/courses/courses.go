// Package courses lists the exercises, for the workshop, the lab and the command line alike.
package courses

import (
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/exercises/game"
	"robotworld/engine/exercises/players"
)

// All returns the courses, in the order that they are offered.
func All() []exercises.Course {
	return []exercises.Course{game.Course(), creatures.Course(), players.Course()}
}

// Find returns the exercise with an ID, and its course.
func Find(id string) (exercises.Exercise, exercises.Course, bool) {
	for _, course := range All() {
		for _, step := range course.Steps {
			if step.ID == id {
				return step, course, true
			}
		}
	}
	return exercises.Exercise{}, exercises.Course{}, false
}
