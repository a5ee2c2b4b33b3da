// Package entrance is the buttons and links that lead to the teachers' tools.
// In the first program, which lacks those tools, they fetch the second.
package entrance

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/saves"
	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/app/view"
	"robotworld/engine"
)

// Builder returns the command that opens the builder. Students see it too, so it never speaks of their assignment.
func Builder(run func()) view.Command {
	return forTeachers("assignment", "Set an assignment", "calendar", run)
}

// GiveOut returns the command that shows the ways to give what is open to a class.
func GiveOut(run func()) view.Command {
	return forTeachers("embed", "Embed in a course page", "embed", run)
}

// Checker returns the command that opens Check results.
func Checker(run func()) view.Command { return forTeachers("check", "Check results", "results", run) }

func forTeachers(action, label, icon string, run func()) view.Command {
	return view.Command{Action: action, Label: label, Icon: icon, Place: view.Teachers, Site: true, Run: run}
}

// DraftOf returns the name of the builder's draft that a link leads to, or "".
// In a browser that lacks the draft, such a link is the assignment as students get it.
func DraftOf(l link.Link, library *saves.Library) string {
	id := l.Get(engine.DraftKey)
	_, hasTasks := l.Fields()[assignment.TaskKey(1)]
	if !l.Has(engine.AssignmentKey) || hasTasks && len(library.Notes.Get(notes.Assignments, id)) == 0 {
		return ""
	}
	return id
}
