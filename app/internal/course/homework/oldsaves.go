package homework

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/engine"
)

// An old save is one from before tasks had IDs, so it has no owner. It is in the
// autosave of a link with the student's ID, which proves whose it is. That link's
// title is the assignment's name, then oldTitleMark, then the task's number.
const (
	oldTitleMark = ", task "
	oldNoName    = "Assignment"
)

// oldLink returns the link that a save was made from, if it is an old save of this student's.
func oldLink(library *saves.Library, save saves.Save, student string) (link.Link, bool) {
	l := save.Link.Start(save.Link.Record).Set(engine.StudentKey, student)
	return l, strings.Contains(l.Title(), oldTitleMark) && library.Autosave(l).Has(save)
}

// oldTitle returns the assignment, without tasks, and the number that an old save names.
func oldTitle(save saves.Save) (set assignment.Assignment, number int) {
	title := save.Link.Get(engine.TitleKey)
	if at := strings.LastIndex(title, oldTitleMark); at >= 0 {
		set.Name = title[:at]
		number, _ = strconv.Atoi(title[at+len(oldTitleMark):]) // no task has the number 0
	}
	return set, number
}

// isOldTry reports whether an old save of the student's is a try at a task, in any edition.
func isOldTry(save saves.Save, set assignment.Assignment, task assignment.Task, student string) bool {
	named, number := oldTitle(save)
	isOfSet := set.IsEditionOf(named) || named.Name == oldNoName && set.IsEditionOf(assignment.Assignment{})
	hasBoard := func(t assignment.Task) bool {
		_, same := set.ResultOf(t, student, save.Link.Record)
		return same
	}
	// Only the number tells two tasks with one board apart.
	hasTwin := slices.ContainsFunc(set.Games(), func(t assignment.Task) bool { return t.ID != task.ID && hasBoard(t) })
	return isOfSet && hasBoard(task) && (number == task.Number || !hasTwin)
}

func (s *tryStore) oldSaves(task assignment.Task, start assignment.Start) []saves.Save {
	h := s.homework
	if !h.grading.counts("") { // they have no stamp
		return nil
	}
	return slices.DeleteFunc(h.env.library.Unowned(start.Link.Record), func(save saves.Save) bool {
		_, isOwn := oldLink(h.env.library, save, h.student)
		return !isOwn || !isOldTry(save, h.set, task, h.student)
	})
}

// markOldSaves counts what was played on from an old save while the browser did not know its assignment.
func (s *tryStore) markOldSaves(task assignment.Task, start assignment.Start, pace engine.Pace) error {
	h := s.homework
	for _, save := range s.oldSaves(task, start) {
		result := assignment.NewResult(start, save.Link.Record)
		if strings.HasPrefix(h.results.best[task.Number].Moves, result.Moves) {
			continue
		}
		mark, err := h.judge.Mark(h.set, task, h.student, result, pace)
		if err != nil {
			return err
		}
		if mark.Problem == nil {
			h.results.keep(task, entry{Result: result, Outcome: mark.Outcome})
		}
	}
	return nil
}

// oldOwner returns the link that an old save was made from, which names its student.
func oldOwner(library *saves.Library, save saves.Save) (link.Link, bool) {
	named, _ := oldTitle(save)
	students := studentsOf(library, named)
	if named.Name == oldNoName {
		students = append(students, studentsOf(library, assignment.Assignment{})...)
	}
	for _, student := range students {
		if l, isOwn := oldLink(library, save, student); isOwn {
			return l, true
		}
	}
	return link.Link{}, false
}
