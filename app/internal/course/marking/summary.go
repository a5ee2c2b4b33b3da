package marking

import (
	"math"
	"slices"

	"robotworld/app/internal/course/assignment"
)

// Summary is how the class did.
type Summary struct {
	Graded, Ungraded, Copies, Others int     // rows; Others have a task that was not set
	Mean                             float64 // of the grades, to one decimal
	Tasks                            []TaskSummary
}

// TaskSummary is how the students with a grade did on one task.
type TaskSummary struct {
	Done, Missed int // the rest have not tried it
	MedianMoves  int // of those who have done it
}

// Summary sums the sheet up.
func (s *Sheet) Summary() Summary {
	var sum Summary
	var total float64
	for _, row := range s.Rows {
		sum.Graded += count(row.Graded())
		sum.Ungraded += count(!row.Graded())
		sum.Copies += count(row.Copy)
		sum.Others += count(slices.ContainsFunc(row.Marks, assignment.Mark.IsOtherTask))
		total += row.Grade
	}
	sum.Mean = math.Round(10*total/float64(max(1, sum.Graded))) / 10
	for i := range s.Tasks {
		sum.Tasks = append(sum.Tasks, s.summarize(i))
	}
	return sum
}

func (s *Sheet) summarize(task int) (sum TaskSummary) {
	var moves []int
	for _, row := range s.Rows {
		switch {
		case !row.Graded():
		case row.Marks[task].Done:
			moves = append(moves, row.Marks[task].Turns)
		case row.Marks[task].Tried:
			sum.Missed++
		}
	}
	sum.Done = len(moves)
	if sum.Done > 0 {
		slices.Sort(moves)
		sum.MedianMoves = moves[len(moves)/2]
	}
	return sum
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
