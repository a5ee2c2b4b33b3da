package coursetest

import (
	"fmt"

	"robotworld/app/internal/course/coding"
)

// Steps returns an assignment with these steps of the workshop.
func Steps(ids ...string) string {
	set := "assignment=Code"
	for i, id := range ids {
		set += fmt.Sprintf("&task%d=workshop%%3D%s", i+1, id)
	}
	return set
}

// HandInCode returns the whole address that hands in a file for each of the first tasks, or none for "".
func HandInCode(set, student string, texts ...string) string {
	work := Work(set, student, 0)
	answers := coding.Answers{}
	for i, text := range texts {
		if task := work.Assignment.Tasks[i]; text != "" {
			files := map[string]string{must(coding.Exercise(task)).File.Name: text}
			answers[work.Assignment.Key(task)] = coding.Answer{Files: files, Passed: task.GoalID()}
		}
	}
	work.Code = answers.Pack()
	return Site + work.Link()
}
