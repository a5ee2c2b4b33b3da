package assignment

import (
	"math"
	"strconv"
)

// FullGrade is what all tasks together earn, unless a platform has another maximum.
const FullGrade = 100

// Grade weighs the tasks that are done into a grade out of a maximum, to two decimals. done is given a task's index.
func Grade(tasks []Task, maximum float64, done func(index int) bool) float64 {
	earned, total := 0, TotalWeight(tasks)
	for i, task := range tasks {
		if done(i) {
			earned += task.Weight
		}
	}
	return min(maximum, math.Round(100*maximum*float64(earned)/float64(max(total, 1)))/100)
}

// TotalWeight adds up the weights of tasks.
func TotalWeight(tasks []Task) (total int) {
	for _, task := range tasks {
		total += task.Weight
	}
	return total
}

// FormatGrade writes a grade with no needless zeros, as in 50 and 66.67.
func FormatGrade(grade float64) string { return strconv.FormatFloat(grade, 'f', -1, 64) }
