package marking

import "slices"

// TaskSummary is how the students who have handed in work did on one task.
type TaskSummary struct {
	Students     int
	Done, Missed int // the rest have not tried it
	MedianMoves  int // of those who have done it
}

// Summary sums up the task with an index.
func (s *Sheet) Summary(task int) (sum TaskSummary) {
	var moves []int
	for _, row := range s.Rows {
		sum.Students += count(row.HasWork)
		switch {
		case !row.HasWork:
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
