package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
)

// nameOf returns the word that a course's steps begin with, such as "robotwars".
func nameOf(course exercises.Course) string {
	name, _, _ := strings.Cut(course.Steps[0].ID, "-")
	return name
}

// looksLikeStep is also true of a step that does not exist, so that the message is about steps.
func looksLikeStep(word string) bool {
	stem := strings.TrimRight(strings.ToLower(word), "-0123456789")
	return slices.ContainsFunc(courses.All(), func(course exercises.Course) bool { return nameOf(course) == stem })
}

// findSteps returns each step once. A course's name stands for all its steps but the extra ones.
func findSteps(words []string) (steps []exercises.Exercise, err error) {
	if len(words) == 0 {
		return nil, errors.New("name a step first, such as robotwars-1")
	}
	all := courses.All()
	for _, word := range words {
		named := stepsCalled(strings.ToLower(word), all)
		if named == nil {
			return nil, fmt.Errorf("there is no step %q; there are %s", word, ranges(all))
		}
		for _, step := range named {
			if !slices.ContainsFunc(steps, func(other exercises.Exercise) bool { return other.ID == step.ID }) {
				steps = append(steps, step)
			}
		}
	}
	return steps, nil
}

func stepsCalled(word string, all []exercises.Course) (steps []exercises.Exercise) {
	for _, course := range all {
		for _, step := range course.Steps {
			if step.ID == word || nameOf(course) == word && !step.Extra {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

func ranges(all []exercises.Course) string {
	var texts []string
	for _, course := range all {
		texts = append(texts, fmt.Sprintf("%s to -%d", course.Steps[0].ID, len(course.Steps)))
	}
	return strings.Join(texts, ", ")
}
