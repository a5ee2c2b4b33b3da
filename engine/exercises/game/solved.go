package game

import (
	"cmp"
	"slices"

	"robotworld/engine/exercises"
)

// solved is a match with its right answers, so that the engine need not play it again for each student of a class.
type solved struct {
	match
	asked []question
	right []answer
}

func (m match) solve() solved {
	s := solved{match: m, asked: m.questions(), right: []answer{{Status: playing, Rows: m.rows}}}
	for _, t := range m.turns() {
		right := answer{Moved: t.refusal == nil, Status: t.after.status(), Rows: t.after.rows()}
		if t.teleports() {
			var list [][2]int
			for _, p := range t.landings {
				list = append(list, [2]int{p.X, p.Y})
			}
			right.Lists = append(right.Lists, list)
		}
		s.right = append(s.right, right)
	}
	return s
}

func (s solved) questions() []question { return s.asked }

// judge leaves all that is not plainly right to the match.
func (s solved) judge(answers []answer) (*exercises.Failure, int) {
	if slices.EqualFunc(answers, s.right, answer.agreesWith) {
		return nil, len(answers)
	}
	return s.match.judge(answers)
}

func (a answer) agreesWith(right answer) bool {
	return a.Moved == right.Moved && a.Status == right.Status &&
		(right.Status != playing || slices.Equal(a.Rows, right.Rows)) &&
		slices.EqualFunc(a.Lists, right.Lists, func(list, inReadingOrder [][2]int) bool {
			return slices.Equal(slices.SortedFunc(slices.Values(list), compareSquares), inReadingOrder)
		})
}

func compareSquares(a, b [2]int) int { return cmp.Or(cmp.Compare(a[1], b[1]), cmp.Compare(a[0], b[0])) }
