package homework

import (
	"cmp"
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/scorm"
	"robotworld/engine"
)

// A result's note names the platform's attempt that it was done in. Notes of the first releases have no such field.
const (
	stampField = "stamp"
	noAttempt  = "none" // it was done in a preview, or away from any platform
)

// grading is the part of a homework that deals with a course platform.
type grading struct {
	homework *homework
	// platform names the student and takes the grade. It is nil outside a course platform.
	platform *scorm.Session
	// otherWork is what this browser has from outside the platform's attempt. It is nil until the platform is read.
	otherWork *resultStore
	greeted   bool // the student has been told how the entry began
}

// inAttempt reports whether the work is part of an attempt on a course platform.
func (g *grading) inAttempt() bool { return g.platform != nil && g.platform.Access != scorm.Ungraded }

func (g *grading) stamp() string {
	if g.inAttempt() {
		return g.platform.Record.Stamp
	}
	return noAttempt
}

// counts reports whether a result with a stamp counts here. In an attempt, only that attempt's work does.
func (g *grading) counts(stamp string) bool {
	return !g.inAttempt() || stamp == g.stamp() || stamp == "" && g.stamp() == scorm.EarlyStamp
}

// player names the student in a game's autosave. Each attempt has its own, or it would resume a win of another.
func (g *grading) player() string {
	if g.inAttempt() {
		return g.homework.student + " " + g.stamp()
	}
	return g.homework.student
}

// readPlatform takes in what the student has done on other devices, and finds what they did outside the attempt.
func (g *grading) readPlatform(pace engine.Pace) error {
	h := g.homework
	if g.platform == nil || g.otherWork != nil {
		return nil
	}
	for _, task := range h.set.Tasks {
		line := g.platform.Record.Line(h.set.Key(task))
		h.results.markOnly[task.Number] = line.Mark == task.GoalID()
		if line.Game == "" || task.IsCode() {
			continue
		}
		fields, _ := engine.ParseFields(line.Game) // the record has only lines that can be read
		if _, err := h.results.bring(task, assignment.ReadResult(fields), pace); err != nil {
			return err
		}
	}
	h.code.TakeIn(assignment.Work{Assignment: h.set, Code: g.platform.Record.Code})
	other := h.newResultStore()
	other.stamp = noAttempt
	other.counts = func(stamp string) bool { return !g.counts(stamp) }
	if _, err := other.readNotes(pace); err != nil {
		return err
	}
	g.otherWork = &other
	return nil
}

// withOtherWork adds the better results from outside the attempt, for a hand-in link.
func (g *grading) withOtherWork(work assignment.Work) assignment.Work {
	if g.otherWork == nil {
		return work
	}
	for number, other := range g.otherWork.best {
		if other.Beats(g.homework.results.best[number].Outcome) {
			work.Results[number] = other.Result
		}
	}
	return work
}

// doneOutside lists the tasks that are done only outside the attempt.
func (g *grading) doneOutside() []assignment.Task {
	return slices.DeleteFunc(slices.Clone(g.homework.set.Tasks), func(task assignment.Task) bool {
		return g.otherWork == nil || !g.otherWork.done(task) || g.homework.results.done(task)
	})
}

// report gives the platform what it lacks, and tells the student of any trouble. It is only for an entry, and
// for this page's own work. What another tab has done is for that tab to send, as its copy may be the newer.
func (g *grading) report() {
	if g.otherWork == nil { // there is no platform, or its record has not been read yet
		return
	}
	g.platform.Report(g.provenWork())
	g.tellTrouble()
}

// reportAgain is report for any other moment: it writes only if the last report has failed.
func (g *grading) reportAgain() {
	switch {
	case g.platform == nil:
	case g.platform.Delivery == scorm.Unsent:
		g.report()
	default:
		g.platform.Writable() // it may have become outdated by now
		g.tellTrouble()
	}
}

// finishAttempt ends the attempt with the grade so far.
func (g *grading) finishAttempt() {
	g.platform.Finish(g.provenWork())
	g.homework.show(taskList)
}

func (g *grading) provenWork() (work scorm.Work) {
	h := g.homework
	_, work.Grade = h.results.progress()
	work.Code = h.code
	for _, task := range h.set.Tasks {
		line := scorm.Line{Key: h.set.Key(task)}
		done := h.results.done(task)
		if done {
			line.Mark = task.GoalID()
		}
		if best, tried := h.results.best[task.Number]; tried && best.Done == done {
			line.Game = best.Fields().String()
		}
		name := fmt.Sprintf("Task %d %s", task.Number, cmp.Or(task.Link.Title(), task.Exercise.ID()))
		work.Tasks = append(work.Tasks, scorm.Task{Line: line, Name: name})
	}
	return work
}
