// Package homework is the student's side of an assignment: the question for
// an ID, the list of tasks, the best result of each, and handing in.
package homework

import (
	"cmp"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// homework is one student's work on one assignment. Its screens are the list, and one for each task.
type homework struct {
	env *environment

	set      assignment.Assignment
	student  string // "" until it is known
	embedded bool
	packaged bool
	handedIn bool // it was opened from a hand-in link

	judge      *assignment.Judge
	results    resultStore
	tries      tryStore
	code       Code
	grading    grading
	ownBoards  map[int]assignment.Start // those that have been found, by the task's number
	pictures   assignment.Pictures
	question   question
	catchingUp work.Worker // with other tabs
}

// begin returns the way into the assignment at an address.
func begin(env *environment, platform *scorm.Session, at Address) *opening {
	brought := at.Work
	if at.handedIn {
		at = at.inEdition(newestEdition(env, at.Assignment))
	}
	rememberEdition(env, at.Assignment)
	h := &homework{
		env: env,
		set: at.Assignment, student: at.Student, embedded: at.Embedded, packaged: at.Packaged,
		judge: assignment.NewJudge(env.games), question: question{then: at.Open}, handedIn: at.handedIn,
		ownBoards: map[int]assignment.Start{}, pictures: assignment.Pictures{},
	}
	if platform != nil {
		h.student = cmp.Or(assignment.StudentID(platform.Student), at.Student)
	}
	h.grading = grading{homework: h, platform: platform}
	h.code = env.workshop.CodeOf(h.owner())
	h.results = h.newResultStore()
	h.tries = tryStore{homework: h, autosaves: map[int]*saves.Autosave{}}
	o := h.opening(at.Open)
	if at.doubt != "" {
		o.news = []string{at.doubt}
	}
	if at.Student == h.student {
		o.brought = brought
	}
	return o
}

// beginAs returns the way in for another student, or to the question for one.
func (h *homework) beginAs(brought assignment.Work, open int) *opening {
	at := Address{Open: open, Embedded: h.embedded, Packaged: h.packaged}
	at.Assignment = h.set
	at.Student = brought.Student
	o := begin(h.env, h.grading.platform, at)
	o.homework.handedIn = h.handedIn
	o.brought = brought
	return o
}

// show opens a task, or the list.
func (h *homework) show(number int) { h.opening(number).start() }

func (h *homework) name() string { return cmp.Or(h.set.Name, "Assignment") }

// start returns the student's board for a task. It searches for one of their own only once.
func (h *homework) start(task assignment.Task, pace engine.Pace) (start assignment.Start, err error) {
	start, known := h.tries.bestStart(task)
	if !known {
		start, known = h.ownBoards[task.Number]
	}
	if !known {
		start, err = h.judge.Start(h.set, task, h.student, pace)
	}
	if err == nil && task.Own() {
		h.ownBoards[task.Number] = start
	}
	return start, err
}

// work returns all that this browser knows of the student's work on the assignment.
func (h *homework) work(code Selection) assignment.Work {
	work := assignment.Work{Assignment: h.set, Student: h.student, Results: h.results.all(), InHand: h.tries.inHand()}
	work.Code = h.code.Pack(code)
	work.Others = map[string]assignment.Result{}
	for key, other := range h.results.others() {
		work.Others[key] = other.Result
	}
	return work
}

// catchUp takes in the results that other tabs have saved.
func (h *homework) catchUp() {
	work.Run(h.env.host.Device, &h.catchingUp, h.results.readNotes, func(improved bool, _ error) {
		if improved { // it fails only when called off
			h.secure()
		}
	})
}

// subject is what a task or the list is about, given the link of its game.
func (h *homework) subject(open int, l link.Link, rules engine.Record) screen.Subject {
	return screen.Subject{
		Link: l, Rules: rules, Homework: true, NewTab: func() view.Part { return h.newTab(open) },
		Handout: h.handout,
	}
}

func (h *homework) handout() (screen.Handout, error) {
	handout := screen.Handout{Assignment: h.set.Link(nil), HandedIn: h.handedIn}
	for _, best := range h.results.best { // after a reload, only these tell of the hand-in link
		handout.HandedIn = handout.HandedIn || best.brought
	}
	handout.HandedIn = handout.HandedIn || h.code.Pack(Brought) != ""
	return handout, nil
}

func (h *homework) newTab(open int) view.Part {
	if h.grading.platform != nil { // it would not hear a new tab
		return nil
	}
	return h.env.host.Share.NewTab(h.tabAddress(open, ToRescue))
}

// commands are on offer on every screen of the assignment.
func (h *homework) commands() []view.Command {
	if !h.env.onTrial() {
		return h.grading.finishCommands()
	}
	end := func() { h.env.screens.PopTo(h.env.builder) }
	return []view.Command{
		{Action: "end-trial", Label: "End the trial", Icon: "close", Place: view.Bar, Primary: true, Run: end},
	}
}
