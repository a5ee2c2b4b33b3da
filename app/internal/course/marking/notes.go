package marking

import (
	"fmt"
	"strconv"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/link"
	"robotworld/engine"
)

// row gives a student the grade of their best work, and the notes that go with it.
func (r *roll) row(s *student) StudentRow {
	row := StudentRow{Name: s.Name, Detail: s.Detail, Number: s.Number, Late: s.Late}
	note := ""
	for _, marked := range s.best {
		grade := assignment.GradeOf(r.sheet.Tasks, marked.marks, assignment.FullGrade)
		if !row.Graded() || grade > row.Grade {
			row.ID = marked.id
			row.Marks = marked.marks
			row.Grade = grade
			note = marked.note
		}
	}
	add := func(when bool, sentence string) {
		if when {
			row.Notes = append(row.Notes, sentence)
		}
	}
	if !row.Graded() {
		add(true, s.whyNoGrade())
	}
	add(note != "", note)
	row.Notes = append(row.Notes, r.taskNotes(row.Marks)...)
	if !row.Graded() || row.Grade < assignment.FullGrade { // otherwise nothing more could have been earned
		add(row.Graded() && s.cut, "There is also a hand-in link that is cut short or changed.")
		for _, file := range s.Unread {
			add(true, engine.Sentence("The file "+engine.Quote(file.Name)+" was not read: "+file.Problem.Error()))
		}
	}
	add(s.Unlisted, "The worksheet has no row that is surely this student’s, so enter this grade by hand.")
	add(len(s.best) > 1, fmt.Sprintf("There are links under %d IDs, and the best counts.", len(s.best)))
	add(s.namesakes, "Another row has the same name, but work under another ID.")
	return row
}

func (s *student) whyNoGrade() string {
	switch {
	case s.problem != nil:
		return engine.Sentence(s.problem.Error())
	case s.Empty:
		return "There is no link: nothing was handed in."
	default:
		return "There is no link."
	}
}

// taskNotes tells of each task that is not as it was set, or cannot be replayed.
func (r *roll) taskNotes(marks []assignment.Mark) (notes []string) {
	var others []string
	for i, mark := range marks {
		number := strconv.Itoa(r.sheet.Tasks[i].Number)
		switch {
		case mark.IsOtherTask():
			others = append(others, number)
		case mark.Problem != nil:
			notes = append(notes, engine.Sentence("Task "+number+": "+mark.Problem.Error()))
		case !r.sheet.Single && mark.Tried && usesOtherHelp(*mark.Game, r.sheet.Tasks[i]):
			notes = append(notes, "Task "+number+" was done with a help that you did not offer.")
		}
	}
	switch {
	case others == nil:
		return notes
	case r.sheet.Single:
		return append(notes, "This is not the game that was set.")
	case len(others) == 1:
		return append(notes, "Task "+others[0]+" is not the one that was set.")
	default:
		return append(notes, "Tasks "+engine.List(others, "and")+" are not the ones that were set.")
	}
}

// usesOtherHelp reports whether a game admits to a help that its task does not offer.
func usesOtherHelp(game engine.Record, task assignment.Task) bool {
	return game.Hints > 0 && !task.Link.Offers(link.Hint) || game.Undos > 0 && !task.Link.Offers(link.Undo)
}
