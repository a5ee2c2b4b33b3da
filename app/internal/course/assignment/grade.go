package assignment

import (
	"math"
	"strconv"
)

// FullGrade is what all tasks together earn, unless a platform has another maximum.
const FullGrade = 100

// Grade weighs the tasks that are done into a grade out of a maximum, to two decimals. done is given a task's index.
func Grade(tasks []Task, maximum float64, done func(index int) bool) float64 {
	earned, total := Weights(tasks, done)
	return min(maximum, math.Round(100*maximum*float64(earned)/float64(max(total, 1)))/100)
}

// Weights adds up the weights of the tasks that are done, and of all.
func Weights(tasks []Task, done func(index int) bool) (earned, total int) {
	for i, task := range tasks {
		total += task.Weight
		if done(i) {
			earned += task.Weight
		}
	}
	return earned, total
}

// FormatGrade writes a grade with no needless zeros, as in 50 and 66.67.
func FormatGrade(grade float64) string { return strconv.FormatFloat(grade, 'f', -1, 64) }
