package marking

import (
	"fmt"

	"robotworld/app/internal/course/assignment"
	"robotworld/engine"
)

// longSolution is the fewest moves that two students hardly both make by chance,
// unless they are the shortest way. Equal solutions below it are not copying.
const longSolution = 40

// solutionOf spells a mark's start and moves, or is "" if another student could make the same by chance.
func solutionOf(mark assignment.Mark) string {
	if mark.Turns < longSolution || mark.Turns <= mark.Par {
		return ""
	}
	return mark.Game.Start().String() + " " + mark.Game.Moves
}

// flagCopies marks the rows that share an ID, or a long solution. A link cannot
// tell who had the work first, so all of them are flagged and keep their grades.
func flagCopies(sheet *Sheet, students []*student, pause func() error) error {
	byID := map[string][]int{}
	byMoves := map[string][]int{}
	for i, s := range students {
		for _, marked := range s.best {
			join(byID, marked.id, i)
		}
		for _, mark := range sheet.Rows[i].Marks {
			join(byMoves, solutionOf(mark), i)
		}
	}
	for i, s := range students {
		if err := pause(); err != nil {
			return err
		}
		row := &sheet.Rows[i]
		for _, marked := range s.best {
			if group := byID[marked.id]; len(group) > 1 {
				names := others(sheet, group, i)
				row.flag(fmt.Sprintf("Handed in under the same ID, %s, as %s.", engine.Quote(marked.id), names))
			}
		}
		for _, mark := range row.Marks {
			if group := byMoves[solutionOf(mark)]; len(group) > 1 && !row.Copy {
				row.flag(fmt.Sprintf("Made the very same %d moves as %s.", mark.Turns, others(sheet, group, i)))
			}
		}
	}
	return nil
}

// join puts a row in the group that has a key, once. The empty key has no group.
func join(groups map[string][]int, key string, row int) {
	if group := groups[key]; key != "" && (group == nil || group[len(group)-1] != row) {
		groups[key] = append(group, row)
	}
}

func (r *StudentRow) flag(note string) {
	r.Copy = true
	r.Notes = append([]string{note}, r.Notes...)
}

// others names a few of a group, less one of its rows.
func others(sheet *Sheet, group []int, self int) string {
	const mostNames = 3
	var names []string
	for _, i := range group[:min(len(group), mostNames+1)] {
		if i != self && len(names) < mostNames {
			names = append(names, sheet.Rows[i].Name)
		}
	}
	if more := len(group) - 1 - len(names); more > 0 {
		names = append(names, engine.Count(more, "other"))
	}
	return engine.List(names, "and")
}
