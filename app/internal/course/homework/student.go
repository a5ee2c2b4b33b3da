package homework

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/view"
	"robotworld/engine"
)

// question is the state of asking for the student's ID. The page never fills
// one in by itself, since the last user of a computer may be somebody else.
type question struct {
	typed   string
	refusal string
	then    int // the task to open

	before   assignment.Work // what the ID that is being changed can pass on
	mistyped bool
}

func (h *homework) askForID() view.Part {
	const mostOffered = 6
	q := &h.question
	var known []view.Part
	for _, student := range studentsOf(h.env.library, h.set) {
		confirm := func() { h.confirmID(student) }
		known = append(known, view.Command{Action: "go-on", Label: "Go on as " + student, Run: confirm})
	}
	if len(known) > mostOffered { // a computer of a whole class
		known = nil
	}
	var mistake view.Part
	if len(q.before.Results) > 0 {
		mistake = view.Check{
			Label:   engine.Quote(q.before.Student) + " was me, mistyped. Keep my results, except on boards of my own.",
			Checked: q.mistyped, OnChange: func(checked bool) { q.mistyped = checked },
		}
	}
	id := view.Field{Label: "Your student ID", Value: q.typed, Hook: "student", OnInput: func(value string) {
		q.typed = value
		q.refusal = ""
	}}
	return view.NewBox("homework",
		view.Text{Text: "This assignment has " + engine.Count(len(h.set.Tasks), "task") + ". " + h.whyID()},
		view.NewBox("row form",
			id,
			view.Command{Action: "begin", Label: "Begin", Primary: true, Run: func() { h.confirmID(q.typed) }}),
		view.Text{Class: "refusal", Text: q.refusal, Live: true},
		mistake,
		view.Row(append(known, h.restoreCommand())...))
}

func (h *homework) whyID() string {
	if h.env.onTrial() {
		return "Type any ID to see what that student gets. Nothing is kept after the trial."
	}
	return "Your work is kept and handed in under your ID, so type it as your teacher knows it, and the same each time."
}

func (h *homework) confirmID(typed string) {
	q := &h.question
	if isHandIn(typed) {
		q.refusal = h.restore(typed)
		return
	}
	work := assignment.Work{Assignment: h.set, Student: assignment.StudentID(typed)}
	if work.Student == "" {
		q.refusal = "Type your ID first."
		return
	}
	if q.mistyped {
		work.Results = q.before.Results
	}
	h.beginAs(work, q.then).start()
}

func (h *homework) changeIDCommand() view.Part {
	if h.platform != nil {
		return nil
	}
	return view.Command{Action: "change-id", Label: "Not you, or mistyped?", Run: func() {
		asking := h.beginAs(assignment.Work{}, firstView(h.set))
		asking.homework.question.before = h.transferable()
		asking.start()
	}}
}

// transferable returns the results that hold under another ID: those on shared
// boards. What came from a link stays behind, or a friend's link would be one click from one's own.
func (h *homework) transferable() assignment.Work {
	work := h.work()
	for _, task := range h.set.Tasks {
		if task.Own() || h.results.best[task.Number].brought {
			delete(work.Results, task.Number)
		}
	}
	return work
}
