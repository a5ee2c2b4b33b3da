package homework

import (
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/scorm"
	"robotworld/app/notes"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/urltext"
)

// Workshop is what code tasks need. Only the second program has a real one.
type Workshop interface {
	// Admit calls open when this program is the one to show an address. The error says why none can.
	Admit(at Address, open func(Address)) error
	CodeOf(owner Owner) Code
}

// Owner is one student at one assignment.
type Owner struct {
	Set      assignment.Assignment
	Editions []assignment.Assignment // that this browser has seen, the newest first
	Student  string
	Notes    *notes.Book
	Platform *scorm.Session // nil outside a course platform
	Stamp    string         // of the work that is done from now on
	// Counts reports whether work with a stamp counts here.
	Counts func(stamp string) bool
}

// Code is an owner's work on code tasks.
type Code interface {
	// Passed reports whether some code has passed a task, under a stamp that counts.
	Passed(task assignment.Task, counts func(stamp string) bool) bool
	Card(task assignment.Task) Card
	// Open shows a task's screen, or refuses to. That may take long.
	Open(frame Frame)

	// Pack returns some of the code as [assignment.Work.Code].
	Pack(which Selection) string
	scorm.Packer
	// TakeIn keeps the code of work from elsewhere, and returns what to tell of that.
	TakeIn(work assignment.Work) (news []string)

	// Advice is for the list of tasks, and HandInPart for the dialog of Hand in. Either may be nil.
	Advice() view.Part
	HandInPart() view.Part
}

// Card is what the list shows of a task.
type Card struct {
	Title, Goal string
	Icon        string // for as long as the task is not done
	Standing    string // a clause, likewise
	Picture     *view.BoardPicture
}

// Selection says which code to pack.
type Selection int

// The selections.
const (
	ToHandIn Selection = iota // for each task the code that last passed it, or else the latest
	ToRescue                  // that, and the latest of passed tasks too, to go on elsewhere
	ToMove                    // what ToRescue has of the code that was written in this browser
	Brought                   // the answers that were not
)

// AnswerField is the field of a note of [notes.Answers] that has the pack.
const AnswerField = "pack"

// NotePrefix begins the IDs of the owner's results and answers.
func (o Owner) NotePrefix() string { return o.Set.NotePrefix() + urltext.Escape(o.Student) + ":" }

// KeepPack adds a note of [notes.Answers]. Its ID is the owner, the stamp, where it came from, and a digest.
func (o Owner) KeepPack(pack string, brought bool) {
	origin := ""
	if brought {
		origin = notes.BroughtField
	}
	id := o.NotePrefix() + o.Stamp + ":" + origin + ":" + checksum(pack)
	o.Notes.Set(notes.Answers, id, engine.Fields{AnswerField: pack})
}

// OriginOf reads the ID of a note that [Owner.KeepPack] has added.
func (o Owner) OriginOf(id string) (stamp string, brought bool) {
	stamp, rest, _ := strings.Cut(strings.TrimPrefix(id, o.NotePrefix()), ":")
	return stamp, strings.HasPrefix(rest, notes.BroughtField)
}

// admit changes programs if the screen that shows was reached by no link, and there is code.
func (h *homework) admit(open int) {
	at := Address{Work: assignment.Work{Assignment: h.set}, fragment: h.address(open).Fragment}
	_ = h.env.workshop.Admit(at, func(Address) {}) // a task that cannot be read says so when it is opened
}

func (h *homework) owner() Owner {
	return Owner{
		Set: h.set, Editions: editions(h.env, h.set.NotePrefix()), Student: h.student, Notes: h.env.library.Notes,
		Platform: h.grading.platform, Stamp: h.grading.stamp(), Counts: h.grading.counts,
	}
}
