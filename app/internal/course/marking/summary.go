package marking

import (
	"maps"
	"slices"
)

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

// MistakeCount is how many students have made one kind of mistake in their code.
type MistakeCount struct {
	Mistake  string // as in [exercises.Failure]
	Students int
}

// Mistakes lists the class's mistakes, the commonest first. One that fails several tasks of a student counts once.
func (s *Sheet) Mistakes() (counts []MistakeCount) {
	students := map[string]int{}
	for _, row := range s.Rows {
		made := map[string]bool{}
		for _, mark := range row.Marks {
			if mark.Code.HasFailed() && !made[mark.Code.Verdict.Mistake] {
				made[mark.Code.Verdict.Mistake] = true
				students[mark.Code.Verdict.Mistake]++
			}
		}
	}
	for _, mistake := range slices.Sorted(maps.Keys(students)) {
		counts = append(counts, MistakeCount{mistake, students[mistake]})
	}
	slices.SortStableFunc(counts, func(a, b MistakeCount) int { return b.Students - a.Students })
	return counts
}
