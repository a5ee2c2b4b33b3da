package coursetest

import (
	"fmt"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
)

// Steps returns an assignment with these steps of the workshop.
func Steps(ids ...string) string {
	keys := []string{"assignment=Code"}
	for i, id := range ids {
		keys = append(keys, fmt.Sprintf("task%d=workshop%%3D%s", i+1, id))
	}
	return strings.Join(keys, "&")
}

// HandInCode returns the whole address that hands in a file for each of the first tasks, or none for "".
func HandInCode(set, student string, texts ...string) string {
	work := Work(set, student, 0)
	work.Code = PackCode(work.Assignment, texts...)
	return Site + work.Link()
}

// PackCode returns the code of such a hand-in. It claims that every file has passed.
func PackCode(a assignment.Assignment, texts ...string) string {
	answers := coding.Answers{}
	for i, text := range texts {
		if task := a.Tasks[i]; text != "" {
			files := map[string]string{must(coding.Exercise(task)).File.Name: text}
			answers[a.Key(task)] = coding.Answer{Files: files, Passed: task.GoalID()}
		}
	}
	return answers.Pack()
}
