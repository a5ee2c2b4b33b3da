package homework

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/goal"
	"robotworld/app/internal/course/scorm"
	"robotworld/engine"
)

// A result's note names the platform's attempt that it was done in. Notes of the first releases have no such field.
const (
	stampField = "stamp"
	noAttempt  = "none" // it was done in a preview, or away from any platform
)

// inAttempt reports whether the work is part of an attempt on a course platform.
func (h *homework) inAttempt() bool { return h.platform != nil && h.platform.Access != scorm.Ungraded }

func (h *homework) stamp() string {
	if h.inAttempt() {
		return h.platform.Record.Stamp
	}
	return noAttempt
}

// counts reports whether a result with a stamp counts here. In an attempt, only that attempt's work does.
func (h *homework) counts(stamp string) bool {
	return !h.inAttempt() || stamp == h.stamp() || stamp == "" && h.stamp() == scorm.EarlyStamp
}

// player names the student in a game's autosave. Each attempt has its own, or it would resume a win of another.
func (h *homework) player() string {
	if h.inAttempt() {
		return h.student + " " + h.stamp()
	}
	return h.student
}

// readPlatform takes in what the student has done on other devices, and finds what they did outside the attempt.
func (h *homework) readPlatform(pace engine.Pace) error {
	if h.platform == nil || h.otherWork != nil {
		return nil
	}
	for _, task := range h.set.Tasks {
		line := h.platform.Record.Line(h.set.Key(task))
		h.results.markOnly[task.Number] = line.Mark == goal.ID(task.Goal)
		if line.Game == "" {
			continue
		}
		fields, _ := engine.ParseFields(line.Game) // the record has only lines that can be read
		if _, err := h.results.bring(task, assignment.ReadResult(fields), pace); err != nil {
			return err
		}
	}
	other := h.newResultStore()
	other.stamp = noAttempt
	other.counts = func(stamp string) bool { return !h.counts(stamp) }
	if _, err := other.readNotes(pace); err != nil {
		return err
	}
	h.otherWork = &other
	return nil
}

// withOtherWork adds the better results from outside the attempt, for a hand-in link.
func (h *homework) withOtherWork(work assignment.Work) assignment.Work {
	if h.otherWork == nil {
		return work
	}
	for number, other := range h.otherWork.best {
		if other.Beats(h.results.best[number].Outcome) {
			work.Results[number] = other.Result
		}
	}
	return work
}

// doneOutside lists the tasks that are done only outside the attempt.
func (h *homework) doneOutside() []assignment.Task {
	return slices.DeleteFunc(slices.Clone(h.set.Tasks), func(task assignment.Task) bool {
		return h.otherWork == nil || !h.otherWork.done(task) || h.results.done(task)
	})
}

// report gives the platform what it lacks, and tells the student of any trouble. It is only for an entry, and
// for this page's own work. What another tab has done is for that tab to send, as its copy may be the newer.
func (h *homework) report() {
	if h.otherWork == nil { // there is no platform, or its record has not been read yet
		return
	}
	h.platform.Report(h.provenWork())
	h.tellTrouble()
}

// reportAgain is report for any other moment: it writes only if the last report has failed.
func (h *homework) reportAgain() {
	switch {
	case h.platform == nil:
	case h.platform.Delivery == scorm.Unsent:
		h.report()
	default:
		h.platform.Writable() // it may have become outdated by now
		h.tellTrouble()
	}
}

// finishAttempt ends the attempt with the grade so far.
func (h *homework) finishAttempt() {
	h.platform.Finish(h.provenWork())
	h.show(taskList)
}

func (h *homework) provenWork() (work scorm.Work) {
	_, work.Grade = h.results.progress()
	for _, task := range h.set.Tasks {
		line := scorm.Line{Key: h.set.Key(task)}
		done := h.results.done(task)
		if done {
			line.Mark = goal.ID(task.Goal)
		}
		if best, tried := h.results.best[task.Number]; tried && best.Done == done {
			line.Game = best.Fields().String()
		}
		name := fmt.Sprintf("Task %d %s", task.Number, task.Link.Title())
		work.Tasks = append(work.Tasks, scorm.Task{Line: line, Name: name})
	}
	return work
}
