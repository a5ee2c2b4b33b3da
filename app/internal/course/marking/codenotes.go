package marking

import (
	"slices"

	"robotworld/engine"
)

const (
	strayCodeDoubt = "There may be code in a text, a document or a file that was not read. " +
		"Only a .py file or a hand-in link is run."
	unseenFilesDoubt = "The link lacks the code for some task, and the worksheet does not show attached files. " +
		"Add the zip of submissions."
	damagedLinkDoubt = "The hand-in link is cut short or changed, and the files do not cover every task."
)

// undecided says why it is not known what a student's code earns. Such a row has no grade.
func (r *roll) undecided(s *student) (notes []string) {
	best := s.works[0].marks
	if s.works[0].lacksItsLink() {
		notes = append(notes, damagedLinkDoubt)
	}
	for i, task := range r.sheet.Tasks {
		if !task.IsCode() || best != nil && best[i].Done {
			continue
		}
		for _, w := range s.works {
			var mark Mark
			if w.marks != nil {
				mark = w.marks[i]
			}
			if note := r.whyUndecided(s, mark, w.marks); note != "" && !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}

func (r *roll) whyUndecided(s *student, mark Mark, all []Mark) string {
	isOutOfTime := func(m Mark) bool { return m.Code != nil && m.Code.IsOutOfTime() }
	lacksFile := func(m Mark) bool { return slices.ContainsFunc(m.tries, try.lacksFile) }
	switch {
	case mark.doubt != "":
		return mark.doubt
	case mark.Code == nil && s.StrayCode:
		return strayCodeDoubt
	case mark.Code == nil && s.FilesUnseen && !s.NeedsZip:
		return unseenFilesDoubt
	case isOutOfTime(mark):
		return "The clock, and not the count of steps, ended " + r.tasksWhere(all, isOutOfTime) +
			". Look for a loop inside a built-in, such as the sum of a huge range. The grade is left to you."
	case lacksFile(mark):
		return "The code for " + r.tasksWhere(all, lacksFile) + " imports a module that is not in this row, " +
			"nor in the workshop’s Python. The grade is left to you."
	case mark.Code != nil && mark.Code.Problem != nil:
		return engine.Sentence("Some code was not run: " + mark.Code.Problem.Error())
	default:
		return ""
	}
}

// codeNotes tells of code that fails only on the hidden cases, or was written under another ID.
func (r *roll) codeNotes(marks []Mark) []string {
	var notes sentences
	hidden := r.tasksWhere(marks, func(m Mark) bool { return m.Code != nil && m.Code.OnlyHidden })
	notes.addIf(hidden != "", "Fails only on hidden cases, in "+hidden+": the code passes those of the workshop.")
	for _, mark := range marks {
		if mark.Code == nil || mark.MovedFrom == "" {
			continue
		}
		tasks := r.tasksWhere(marks, func(m Mark) bool { return m.Code != nil && m.MovedFrom == mark.MovedFrom })
		moved := "The code for " + tasks + " was written under another ID" + r.aside(mark.MovedFrom) +
			" and then moved to this one."
		notes.addIf(!slices.Contains(notes, moved), moved)
	}
	return notes
}
