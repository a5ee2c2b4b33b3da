package marking

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/alike"
	"robotworld/app/internal/course/filing"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// mostLikenesses is how many of the programs that one is like are named.
const mostLikenesses = 5

// Likeness is a program of one row that is much like another row's. It changes no grade.
type Likeness struct {
	Other        int    // the row
	File         string // as the exercise names it
	Percent      int
	Mine, Theirs string

	class *alike.Class
}

// Lines returns the lines of each program that the other has too.
func (l Likeness) Lines() (mine, theirs map[int]bool) {
	return l.class.Lines(l.Mine, l.Theirs), l.class.Lines(l.Theirs, l.Mine)
}

// flagAlike marks the rows whose programs are alike. The members of a team are one author.
func (r *roll) flagAlike(pace engine.Pace) error {
	r.sheet.Alike = map[int][]Likeness{}
	authors := r.authors()
	for _, slot := range r.sheet.slots {
		if err := r.compare(slot, authors, pace); err != nil {
			return err
		}
	}
	for row, author := range authors {
		likenesses := r.sheet.Alike[author]
		if likenesses == nil {
			continue
		}
		r.sheet.Alike[row] = likenesses
		var names []string
		for _, likeness := range likenesses {
			if name := r.authorName(likeness.Other); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if len(names) > mostNames {
			names = append(names[:mostNames], "others")
		}
		r.sheet.Rows[row].flag(fmt.Sprintf("The code is much like that of %s.", engine.List(names, "and")))
	}
	return nil
}

// compare notes the likenesses among the programs for one file.
func (r *roll) compare(slot *filing.Slot, authors []int, pace engine.Pace) error {
	var rows []int
	var sources []string
	for row, s := range r.students {
		if source := s.longestFor(slot); source != "" && authors[row] == row {
			rows, sources = append(rows, row), append(sources, source)
		}
	}
	var steps []exercises.Exercise
	for _, task := range slot.Tasks {
		steps = append(steps, r.sheet.cases[task].Exercise)
	}
	class, err := alike.Compare(sources, alike.Given(steps...), pace)
	if err != nil {
		return err
	}
	for i, matches := range class.Matches {
		for _, m := range matches[:min(len(matches), mostLikenesses)] {
			likeness := Likeness{rows[m.Other], slot.File.Name, m.Percent, sources[i], sources[m.Other], class}
			r.sheet.Alike[rows[i]] = append(r.sheet.Alike[rows[i]], likeness)
		}
	}
	if class.Crowd > 0 {
		const crowd = "%d students have handed in a %s that holds little but what many others have too. " +
			"That is taken for code that you gave them, and is not flagged."
		r.sheet.Warnings = append(r.sheet.Warnings, fmt.Sprintf(crowd, class.Crowd, slot.File.Name))
	}
	return nil
}

// longestFor returns the version of a growing file that has grown most, or "".
func (s *student) longestFor(slot *filing.Slot) (longest string) {
	for _, w := range s.works {
		for task, mark := range w.marks {
			for _, try := range mark.tries {
				if source := try.Source(); slices.Contains(slot.Tasks, task) && len(source) > len(longest) {
					longest = source
				}
			}
		}
	}
	return longest
}
