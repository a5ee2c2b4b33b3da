// Package homework is the student's side of an assignment: the question for
// an ID, the list of tasks, the best result of each, and handing in.
//
// A [Homework] belongs to one student. It is the screen with the list, and asks
// the page for every other one with a [Step].
package homework

import (
	"cmp"

	"robotworld/app/input"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/work"
	"robotworld/app/play"
	"robotworld/app/view"
)

// Options are what a homework needs of the page.
type Options struct {
	play.Services
	Games play.Games
	// Go shows a task or the list, once the step has been opened.
	Go func(*Step)
	// OnResult is told when a best result has changed.
	OnResult func()
	// Platform names the student and takes the grade. It is nil outside a course platform.
	Platform *scorm.Session
	// CannotSave reports whether the browser fails to keep results.
	CannotSave func() bool
	// Change opens an assignment in the builder, and ShowGiveOut the ways to give it to a class.
	Change, ShowGiveOut func(assignment.Assignment)
	// Trial is nil unless a teacher is only trying the assignment.
	Trial *Trial
}

// Trial is the way back to the builder.
type Trial struct {
	Fragment string // of the draft
	End      func()
}

// Homework is one student's work on one assignment.
type Homework struct {
	view.Boardless
	Options

	set                assignment.Assignment
	student            string // "" until it is known
	embedded, packaged bool
	judge              *assignment.Judge

	book       book
	open       *attempt // nil while the list shows
	question   question
	catchingUp work.Worker // with other tabs

	heard   bool // what the platform has kept is in the book
	greeted bool // the student has been told of a review
	unsent  bool // the last report has failed
}

// Begin returns the first step into the assignment at an address.
func Begin(o Options, at Address) *Step {
	h := &Homework{
		Options: o, set: at.Assignment, student: at.Student, embedded: at.Embedded, packaged: at.Packaged,
		judge: assignment.NewJudge(o.Games), question: question{then: at.Open},
	}
	if o.Platform != nil {
		h.student = cmp.Or(assignment.StudentID(o.Platform.Student), at.Student)
	}
	h.book = newBook(o.Saves, h.judge, h.set, h.student)
	step := h.step(at.Open)
	if at.doubt != "" {
		step.news = []string{at.doubt}
	}
	if at.Student == h.student {
		step.brought = at.Work
	}
	return step
}

// beginAs returns the first step of another student, or of the question for one.
func (h *Homework) beginAs(work assignment.Work, open int) *Step {
	step := Begin(h.Options, Address{Work: assignment.Work{Assignment: h.set, Student: work.Student}, Open: open, Embedded: h.embedded, Packaged: h.packaged})
	step.brought = work
	return step
}

// Assignment returns what was set.
func (h *Homework) Assignment() assignment.Assignment { return h.set }

// OnTrial reports whether a teacher is only trying the assignment.
func (h *Homework) OnTrial() bool { return h.Trial != nil }

func (h *Homework) name() string { return cmp.Or(h.set.Name, "Assignment") }

func (h *Homework) work() assignment.Work {
	return assignment.Work{Assignment: h.set, Student: h.student, Results: h.book.results()}
}

// CatchUp takes in the results that other tabs have saved.
func (h *Homework) CatchUp() {
	work.Run(h.Loop, &h.catchingUp, h.book.readNotes, func(improved bool, _ error) { // it fails only when called off
		if improved {
			h.Report()
		}
	})
}

// Content describes the screen with the list, or with the question for an ID.
func (h *Homework) Content() view.Content {
	if h.student == "" {
		return view.Content{Class: "asking", Caption: h.name(), Desk: h.askForID()}
	}
	return view.Content{Class: "listing", Caption: h.name(), Desk: h.list()}
}

// Press confirms the ID on Enter.
func (h *Homework) Press(key input.Intent) (used bool) {
	if key.Special != input.Submit || h.student != "" {
		return false
	}
	h.confirmID(h.question.typed)
	return true
}
