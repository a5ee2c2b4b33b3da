package homework

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/view"
	"robotworld/engine"
)

func (h *homework) handInCommand() view.Command {
	return view.Command{Action: "hand-in", Label: "Hand in", Icon: "share", Run: h.showHandIn}
}

// handInAddress opens the assignment in any window, with the work so far.
func (h *homework) handInAddress() string {
	if h.env.cannotSave() { // then the link is all that the student has
		return h.tabAddress(firstView(h.set), ToRescue)
	}
	return h.tabAddress(firstView(h.set), ToHandIn)
}

const tooLong = "Your work is longer than the limit of 2 MiB for a link. Shorten your code, or hand it in as files."

func (h *homework) showHandIn() {
	copier := h.env.host.Share.NewCopier()
	h.env.host.Dialogs.Push(view.Dialog{Title: "Hand in", Class: "corner", Modeless: true, Body: func() []view.Part {
		address := h.handInAddress()
		if len(address) > assignment.MaxHandInBytes {
			return []view.Part{view.Text{Class: "refusal", Text: tooLong}, h.code.HandInPart()}
		}
		return []view.Part{
			view.Text{Text: h.student + ": " + h.progress() + "." + h.grading.whereGraded()},
			view.Field{Label: "Paste this link where your teacher collects the work", Value: address, Hook: "link"},
			view.Row(copier.Button("copy", "Copy", address), copier.Outcome(address)),
			view.Soft("It also restores your work on another device. If you improve a result, hand in a new link."),
			view.Text{Class: "refusal", Text: h.results.lacking()},
			view.Soft(h.results.whoseItWas()),
			h.code.HandInPart(),
		}
	}})
	if address := h.handInAddress(); len(address) <= assignment.MaxHandInBytes {
		copier.Copy(address)
	}
}

// whoseItWas tells the student what the link says of results that were moved from another ID.
func (s *resultStore) whoseItWas() string {
	var sentences []string
	for _, task := range s.set.Tasks {
		if from := s.best[task.Number].From; from != "" {
			sentences = append(sentences, fmt.Sprintf("Task %d was played as %s.", task.Number, engine.Quote(from)))
		}
	}
	if sentences == nil {
		return ""
	}
	return strings.Join(sentences, " ") + " The link tells your teacher so."
}

// lacking warns of tasks that are done, but whose moves or code are not in this browser.
func (s *resultStore) lacking() string {
	var numbers []string
	for _, task := range s.set.Tasks {
		if s.done(task) && !s.proves(task) {
			numbers = append(numbers, strconv.Itoa(task.Number))
		}
	}
	if numbers == nil {
		return ""
	}
	return "This link lacks task " + engine.List(numbers, "and") + "." +
		" The course platform has the mark, but the work that earned it is only on the device where you did it."
}

// restoreCommand is for where a link cannot be opened as an address: in a frame, a package or a file.
func (h *homework) restoreCommand() view.Command {
	return view.Command{Action: "restore", Label: "Restore from a link", Icon: "open", Run: func() {
		var pasted, refusal string
		restore := func() { refusal = h.restore(pasted) }
		edit := func(value string) {
			pasted = value
			refusal = ""
		}
		h.env.host.Dialogs.Push(view.Dialog{Title: "Restore your work", OnSubmit: restore, Body: func() []view.Part {
			return []view.Part{
				view.Soft("Choose Hand in where you have worked, and paste that link here.",
					"Better results that are here already stay."),
				view.Field{Label: "Your hand-in link", Value: pasted, OnInput: edit},
				view.NewBox("footer", view.Text{Class: "refusal", Text: refusal, Live: true},
					view.Command{Action: "take-in", Label: "Restore", Primary: true, Run: restore}),
			}
		}})
	}}
}

// restore takes in the work of a pasted link, or says why not.
func (h *homework) restore(pasted string) (refusal string) {
	work, err := assignment.ReadHandIn(pasted, h.env.games)
	switch {
	case err != nil:
		return engine.Sentence(err.Error())
	case h.student != "" && work.Student != h.student:
		return "This is the work of " + engine.Quote(work.Student) + ", and you are " + engine.Quote(h.student) + "."
	}
	o := h.beginAs(work, taskList)
	o.then = func() { o.homework.admit(taskList) }
	o.start()
	return ""
}
