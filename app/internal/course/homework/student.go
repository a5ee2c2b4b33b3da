package homework

import (
	"cmp"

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
	// keepsAddress says that the address is the only place that has the work of that ID.
	keepsAddress bool
}

func (s *listScreen) askForID() view.Part {
	h := s.homework
	const mostOffered = 6
	q := &h.question
	var known []view.Part
	for _, student := range studentsOf(h.env.library, h.set) {
		confirm := func() { s.confirmID(student) }
		known = append(known, view.Command{Action: "go-on", Label: "Go on as " + student, Run: confirm})
	}
	if len(known) > mostOffered { // a computer of a whole class
		known = nil
	}
	var mistake view.Part
	if len(q.before.Results)+len(q.before.Others)+len(q.before.Code) > 0 {
		mistake = view.Check{
			Label: engine.Quote(q.before.Student) + " was me, mistyped. Keep my results, except on boards of my own." +
				" My teacher will see that they were moved.",
			Checked: q.mistyped, OnChange: func(checked bool) { q.mistyped = checked },
		}
	}
	id := view.Field{Label: "Your student ID", Value: q.typed, Hook: "student", OnInput: func(value string) {
		q.typed = value
		q.refusal = ""
	}}
	return view.NewBox("homework",
		instructions(h.set.Text),
		view.Text{Text: "This assignment has " + engine.Count(len(h.set.Tasks), "task") + ". " + s.whyID()},
		view.NewBox("row form",
			id,
			view.Command{Action: "begin", Label: "Begin", Primary: true, Run: func() { s.confirmID(q.typed) }}),
		view.Text{Class: "refusal", Text: q.refusal, Live: true},
		mistake,
		view.Row(append(known, h.restoreCommand())...))
}

func (s *listScreen) whyID() string {
	h := s.homework
	if h.env.onTrial() {
		return "Type any ID to see what that student gets. Nothing is kept after the trial."
	}
	return "Your work goes by your ID, so type it as your teacher knows it, and the same each time."
}

func (s *listScreen) confirmID(typed string) {
	h := s.homework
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
		work.Results = movedTo(work.Student, q.before.Student, q.before.Results)
		work.Others = movedTo(work.Student, q.before.Student, q.before.Others)
		work.Code = q.before.Code
	}
	h.beginAs(work, q.then).start()
}

// movedTo returns results that say under which ID they were played.
func movedTo[K comparable](student, from string, results map[K]assignment.Result) map[K]assignment.Result {
	moved := map[K]assignment.Result{}
	for task, result := range results {
		result.From = cmp.Or(result.From, from)
		if result.From == student {
			result.From = ""
		}
		moved[task] = result
	}
	return moved
}

// idRow shows the student's ID, a button with a label that changes it, and any further parts.
func (h *homework) idRow(label string, further ...view.Part) view.Part {
	var change view.Part
	if h.grading.platform == nil {
		change = view.Command{Action: "change-id", Label: label, Run: h.changeID}
	}
	id := view.Text{Text: "Your ID: " + h.student}
	return view.NewBox("student-id", append([]view.Part{id, change}, further...)...)
}

func (h *homework) changeID() {
	asking := h.beginAs(assignment.Work{}, firstView(h.set))
	asking.homework.question.before = h.transferable()
	asking.homework.question.keepsAddress = h.env.atRisk()
	asking.start()
}

// transferable returns the results that hold under another ID: those on shared boards,
// and code. What came from a link stays behind, or a friend's link would be one click from one's own.
func (h *homework) transferable() assignment.Work {
	work := h.work(ToMove)
	staysBehind := func(e entry) bool { return e.Deal > 0 || e.brought }
	for number, best := range h.results.best {
		if staysBehind(best) {
			delete(work.Results, number)
		}
	}
	for key, other := range h.results.others() {
		if staysBehind(other) {
			delete(work.Others, key)
		}
	}
	return work
}
