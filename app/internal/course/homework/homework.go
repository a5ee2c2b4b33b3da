// Package homework is the student's side of an assignment: the question for
// an ID, the list of tasks, the best result of each, and handing in.
package homework

import (
	"cmp"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// homework is one student's work on one assignment. Its screens are the list, and one for each task.
type homework struct {
	env *environment
	// platform names the student and takes the grade. It is nil outside a course platform.
	platform *scorm.Session

	set      assignment.Assignment
	student  string // "" until it is known
	embedded bool
	packaged bool

	judge      *assignment.Judge
	results    resultStore
	question   question
	catchingUp work.Worker // with other tabs

	// otherWork is what this browser has from outside the platform's attempt. It is nil until the platform is read.
	otherWork *resultStore
	greeted   bool // the student has been told how the entry began
}

// begin returns the way into the assignment at an address.
func begin(env *environment, platform *scorm.Session, at Address) *opening {
	h := &homework{
		env: env, platform: platform,
		set: at.Assignment, student: at.Student, embedded: at.Embedded, packaged: at.Packaged,
		judge: assignment.NewJudge(env.games), question: question{then: at.Open},
	}
	if platform != nil {
		h.student = cmp.Or(assignment.StudentID(platform.Student), at.Student)
	}
	h.results = h.newResultStore()
	o := h.opening(at.Open)
	if at.doubt != "" {
		o.news = []string{at.doubt}
	}
	if at.Student == h.student {
		o.brought = at.Work
	}
	return o
}

// beginAs returns the way in for another student, or to the question for one.
func (h *homework) beginAs(brought assignment.Work, open int) *opening {
	at := Address{Open: open, Embedded: h.embedded, Packaged: h.packaged}
	at.Assignment = h.set
	at.Student = brought.Student
	o := begin(h.env, h.platform, at)
	o.brought = brought
	return o
}

// show opens a task, or the list.
func (h *homework) show(number int) { h.opening(number).start() }

func (h *homework) name() string { return cmp.Or(h.set.Name, "Assignment") }

func (h *homework) work() assignment.Work {
	return assignment.Work{Assignment: h.set, Student: h.student, Results: h.results.all()}
}

// catchUp takes in the results that other tabs have saved.
func (h *homework) catchUp() {
	work.Run(h.env.host.Device, &h.catchingUp, h.results.readNotes, func(improved bool, _ error) {
		if improved { // it fails only when called off
			h.report()
		}
	})
}

// subject is what every screen of the assignment is about, given the link of its game.
func (h *homework) subject(l link.Link, rules engine.Record) screen.Subject {
	return screen.Subject{
		Link: l, Rules: rules, Homework: true, NewTab: h.newTab,
		Handout: func() (screen.Handout, error) { return screen.Handout{Assignment: h.set.Link(nil)}, nil },
	}
}

func (h *homework) newTab() view.Part {
	if h.platform != nil { // it would not hear a new tab
		return nil
	}
	return h.env.host.Share.NewTab(h.handInAddress())
}

// commands are on offer on every screen of the assignment.
func (h *homework) commands() []view.Command {
	if !h.env.onTrial() {
		return h.finishCommands()
	}
	end := func() { h.env.screens.PopTo(h.env.builder) }
	return []view.Command{
		{Action: "end-trial", Label: "End the trial", Icon: "close", Place: view.Bar, Primary: true, Run: end},
	}
}
