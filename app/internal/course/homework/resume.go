package homework

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/view"
	"robotworld/engine"
)

// resume opens a game from Saved games as the task that it was, for the student who played it.
func (t *tool) resume(save saves.Save) (taken bool) {
	student := save.Owner().Student
	from, isOld := oldOwner(t.env.library, save)
	if isOld {
		student = from.Get(engine.StudentKey)
	}
	if student == "" {
		return false
	}
	if way := t.wayToTask(save, student); way != nil {
		way.then = func() { way.homework.admit(way.number) }
		way.start()
		return true
	}
	if !isOld {
		return false
	}
	t.lobby.Go(lobby.Request{Link: from, Mode: lobby.Continue, Save: save, Then: func() {
		text := "This is a task of " + engine.Quote(student) + "." +
			" What you play here counts as soon as you open the assignment’s link in this browser."
		t.env.host.Messages.Notify(view.Notice{Topic: "task", Text: text})
	}})
	return true
}

// wayToTask returns nil if this browser has seen no edition with the save's task.
func (t *tool) wayToTask(save saves.Save, student string) *opening {
	if last := t.env.last; last != nil && last.grading.platform != nil { // a new start would leave the platform out
		for number, tries := range last.tries.autosaves {
			if tries.Has(save) {
				return last.resuming(number, save)
			}
		}
	}
	for _, set := range editions(t.env, "") {
		for _, task := range set.Games() {
			isOld := save.Owner() == saves.Owner{}
			if save.Owner().Task == taskName(set, task) || isOld && isOldTry(save, set, task, student) {
				at := Address{Work: assignment.Work{Assignment: set, Student: student}, Open: task.Number}
				at.Embedded = t.env.screens.Subject().Link.Embedded()
				o := begin(t.env, nil, at)
				o.save = &save
				return o
			}
		}
	}
	return nil
}
