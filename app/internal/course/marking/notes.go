package marking

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/link"
	"robotworld/engine"
)

// sentences gathers a row's notes or remarks.
type sentences []string

func (s *sentences) addIf(when bool, sentence string) {
	if when {
		*s = append(*s, sentence)
	}
}

// notes says what the teacher should look into.
func (r *roll) notes(s *student) []string {
	best := s.works[0]
	var notes sentences
	undecided := r.undecided(s)
	filesTellWhy := (undecided != nil || best.fileNotes != nil) && best.problem == nil && !s.NeedsZip
	notes.addIf(!best.counts() && !filesTellWhy, r.whyNoGrade(s))
	notes = append(notes, undecided...)
	if r.worth(best) < assignment.FullGrade {
		notes = append(notes, best.fileNotes...)
	}
	if best.counts() {
		notes = append(notes, r.taskNotes(best.marks)...)
		notes = append(notes, r.codeNotes(best.marks)...)
		hasDamaged := slices.ContainsFunc(s.works, func(w work) bool { return w.damaged })
		couldEarnMore := r.worth(best) < assignment.FullGrade && !best.lacksItsLink()
		notes.addIf(hasDamaged && couldEarnMore, "There is also a hand-in link that is cut short or changed.")
	}
	for _, file := range s.Unread {
		if r.class.Blind {
			notes = append(notes, "A file was not read.")
		} else {
			notes = append(notes, engine.Sentence("The file “"+file.Name+"” was not read: "+file.Problem.Error()))
		}
	}
	notes.addIf(s.Unlisted, "The worksheet has no row that is surely this student’s, so enter this grade by hand.")
	notes.addIf(s.Team == "" && s.countingIDs() > 1, s.severalIDs())
	return notes
}

// remarks says how the row came about.
func (r *roll) remarks(s *student) []string {
	const bestCounts = ": the best result of each task counts."
	best := s.works[0]
	var remarks sentences
	remarks.addIf(s.Late, "Handed in late.")
	remarks.addIf(s.Team != "" && s.countingIDs() > 1, s.severalIDs())
	if s.Attempts > 1 {
		remarks = append(remarks, "Merged from "+engine.Count(s.Attempts, "attempt")+bestCounts)
	} else {
		remarks.addIf(best.links > 1, "Merged from "+engine.Count(best.links, "link")+bestCounts)
	}
	lacking := r.tasksWhere(best.marks, func(m Mark) bool { return m.NotGiven })
	const earlier = "The hand-in is from an earlier edition"
	remarks.addIf(best.outdated && lacking == "", earlier+".")
	remarks.addIf(best.outdated && lacking != "", earlier+", without the present "+lacking+".")
	remarks.addIf(best.beyondSet, "There is also work on a task that the link that you set does not have.")
	return remarks
}

func (s *student) countingIDs() (n int) {
	for _, w := range s.works {
		n += count(w.counts())
	}
	return n
}

func (s *student) severalIDs() string {
	return fmt.Sprintf("There are links under %d IDs. They are not merged: the best ID counts.", s.countingIDs())
}

func (r *roll) whyNoGrade(s *student) string {
	switch best := s.works[0]; {
	case best.marks != nil && r.sheet.Single:
		return "This is not the game that was set."
	case best.marks != nil && r.sheet.HasCode():
		return "The link has no moves or code of the student’s own in any task that is set now."
	case best.marks != nil:
		return "The link has no moves in any task that is set now."
	case best.problem != nil && r.class.Blind && !namesNobody(best.problem):
		return "The link cannot be marked: it is damaged, or not for this assignment."
	case best.problem != nil:
		return engine.Sentence(best.problem.Error())
	case s.NeedsZip:
		return "The worksheet does not have the link. Add the zip of submissions."
	case s.Empty:
		return "There is no link: nothing was handed in."
	case r.sheet.HasCode():
		return "There is no link, and no .py file."
	default:
		return "There is no link."
	}
}

// namesNobody reports whether a problem is sure to quote nothing from a student's link.
func namesNobody(problem error) bool {
	plain := []error{errUnplayed, errNoMoves, errNotOurs, errNoTask, assignment.ErrCutShort, assignment.ErrAltered}
	return slices.ContainsFunc(plain, func(err error) bool { return errors.Is(problem, err) })
}

// taskNotes tells of each task that is not as it was set, cannot be replayed, or was played under another ID.
func (r *roll) taskNotes(marks []Mark) []string {
	var notes sentences
	for i, mark := range marks {
		task := r.sheet.Tasks[i]
		name := "Task " + strconv.Itoa(task.Number)
		switch {
		case mark.NotGiven || !mark.Tried || task.IsCode():
			continue
		case mark.IsOtherTask():
			notes = append(notes, name+" is not the one that was set.")
		case mark.Problem != nil && r.class.Blind:
			notes = append(notes, name+" cannot be replayed.")
		case mark.Problem != nil:
			notes = append(notes, engine.Sentence(name+": "+mark.Problem.Error()))
		case !r.sheet.Single && usesOtherHelp(*mark.Game, task):
			notes = append(notes, name+" was done with a help that you did not offer.")
		}
		moved := name + " was played under another ID" + r.aside(mark.MovedFrom) + " and then moved to this one."
		notes.addIf(mark.MovedFrom != "", moved)
	}
	return notes
}

// aside quotes a student's ID between commas. Under blind marking it is left out.
func (r *roll) aside(id string) string {
	if r.class.Blind {
		return ""
	}
	return ", " + engine.Quote(id) + ","
}

// tasksWhere names the tasks whose marks pass a test, as in "tasks 1 and 3". It is "" for none.
func (r *roll) tasksWhere(marks []Mark, test func(Mark) bool) string {
	var numbers []string
	for i, mark := range marks {
		if test(mark) {
			numbers = append(numbers, strconv.Itoa(r.sheet.Tasks[i].Number))
		}
	}
	switch len(numbers) {
	case 0:
		return ""
	case 1:
		return "task " + numbers[0]
	default:
		return "tasks " + engine.List(numbers, "and")
	}
}

// usesOtherHelp reports whether a game admits to a help that its task does not offer.
func usesOtherHelp(game engine.Record, task assignment.Task) bool {
	return game.Hints > 0 && !task.Link.Offers(link.Hint) || game.Undos > 0 && !task.Link.Offers(link.Undo)
}
