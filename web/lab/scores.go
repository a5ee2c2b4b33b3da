package lab

import (
	"fmt"
	"strconv"

	"robotworld/web/lab/grader"
)

func scoresOf(exercises []grader.Exercise) (scores []grader.Score) {
	for _, exercise := range exercises {
		scores = append(scores, exercise.Score())
	}
	return scores
}

func printTable(yours []grader.Score) {
	const row = "%-8s%-28s%7s%7s%10s\n"
	naive, builtIn := scoresOf(grader.Naive()), scoresOf(grader.BuiltIn())
	fmt.Printf(row, "", "", "yours", "naive", "built-in")
	for i, exercise := range grader.Naive() {
		fmt.Printf(row, exercise.Name, exercise.Measure, cell(yours[i]), cell(naive[i]), cell(builtIn[i]))
	}
}

func cell(score grader.Score) string {
	if score.Failure != "" {
		return "failed"
	}
	return strconv.Itoa(score.Total)
}

func printLinks(address string, yours []grader.Score) {
	for i, exercise := range grader.Naive() {
		score := yours[i]
		if score.Failure != "" {
			fmt.Printf("\nYour %s has no score. %s\n", exercise.Name, score.Failure)
			continue
		}
		fmt.Printf("\nYour %s at its best:\n%s#%s\n", exercise.Name, address, score.Best)
		fmt.Printf("and at its worst:\n%s#%s\n", address, score.Worst)
	}
}
