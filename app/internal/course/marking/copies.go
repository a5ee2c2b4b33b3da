package marking

import (
	"cmp"
	"fmt"

	"robotworld/engine"
)

// longSolution is the fewest moves that two students hardly both make by chance,
// unless they are the shortest way. Equal solutions below it are not copying.
const longSolution = 40

// solutionOf spells a mark's start and moves, or is "" if another student could make the same by chance.
func solutionOf(mark Mark) string {
	if mark.Turns < longSolution || mark.Turns <= mark.Par {
		return ""
	}
	return mark.Game.Start().String() + " " + mark.Game.Moves
}

// ids lists the IDs under which a student's work was handed in or played, each once.
func (s *student) ids() (ids []string) {
	seen := map[string]bool{"": true}
	add := func(id string) {
		if !seen[id] {
			seen[id] = true
			ids = append(ids, id)
		}
	}
	for _, w := range s.works {
		if w.counts() {
			add(w.id)
		}
		for _, mark := range w.marks {
			add(mark.MovedFrom)
			for _, try := range mark.tries {
				add(try.from)
			}
		}
	}
	return ids
}

// flagCopies marks the rows that share an ID, or a long solution. A link cannot
// tell who had the work first, so all of them are flagged and keep their grades.
func (r *roll) flagCopies(pause func() error) error {
	authors := r.authors()
	byID, byMoves := r.groups(authors)
	for i, s := range r.students {
		if err := pause(); err != nil {
			return err
		}
		row := &r.sheet.Rows[i]
		for _, id := range s.ids() {
			if names := r.others(byID[id], authors[i]); names != "" {
				row.flag(fmt.Sprintf("Has work under the same ID%s as %s.", r.aside(id), names))
			}
		}
		for _, mark := range s.works[0].marks {
			if names := r.others(byMoves[solutionOf(mark)], authors[i]); names != "" && !row.Copy {
				row.flag(fmt.Sprintf("Made the very same %d moves as %s.", mark.Turns, names))
			}
		}
	}
	return nil
}

// groups gathers the authors of work under each ID, and those of each long solution.
func (r *roll) groups(authors []int) (byID, byMoves map[string][]int) {
	byID = map[string][]int{}
	byMoves = map[string][]int{}
	for i, s := range r.students {
		if authors[i] != i {
			continue
		}
		for _, id := range s.ids() {
			join(byID, id, i)
		}
		for _, mark := range s.works[0].marks {
			join(byMoves, solutionOf(mark), i)
		}
	}
	return byID, byMoves
}

// authors gives for each row the one that stands for it: the first of its team, or else itself.
func (r *roll) authors() []int {
	authors := make([]int, len(r.students))
	firstOf := map[string]int{}
	for i, s := range r.students {
		first, known := firstOf[s.Team]
		if !known || s.Team == "" {
			first = i
			firstOf[s.Team] = i
		}
		authors[i] = first
	}
	return authors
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

// mostNames is how many others a flag names.
const mostNames = 3

func (r *roll) authorName(row int) string {
	s := r.students[row]
	return cmp.Or(s.Team, s.Name, s.place())
}

// others names a few of a group, less one of its rows. It is "" if nobody else is in it.
func (r *roll) others(group []int, self int) string {
	var names []string
	for _, i := range group[:min(len(group), mostNames+1)] {
		if i != self && len(names) < mostNames {
			names = append(names, r.authorName(i))
		}
	}
	if more := len(group) - 1 - len(names); more > 0 {
		names = append(names, engine.Count(more, "other"))
	}
	return engine.List(names, "and")
}
