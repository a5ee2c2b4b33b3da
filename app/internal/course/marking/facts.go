package marking

import "robotworld/app/internal/course/results"

// The facts of a single game are those of package results, less its line, name and problem.
const firstFact, endOfFacts = 2, 9

// FactHeadings names the columns of [Sheet.Facts].
func FactHeadings() []string { return results.Headings()[firstFact:endOfFacts] }

// Facts returns what a Single sheet tells of a row's game: its outcome, turns, par and so on.
func (s *Sheet) Facts(row Row) []string {
	if !row.Graded() {
		return make([]string, endOfFacts-firstFact)
	}
	return row.Marks[0].Game.Cells(s.Compared)[firstFact:endOfFacts]
}
