package giveout

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/work"
	"robotworld/app/view"
	"robotworld/engine"
)

// showGiveOut opens the dialog with the ways to give an assignment to a class.
func (t tool) showGiveOut(a assignment.Assignment, judge *assignment.Judge) {
	if err := t.python.MissingPython(); err != nil && a.HasCode() {
		t.refuse(engine.Sentence("Tasks of code cannot be given out: " + err.Error()))
		return
	}
	w := t.newWays(cmp.Or(a.Name, "Assignment"), a.HasCode())
	w.plain, w.inFrame, w.inPackage = a.Link(nil), a.Link(inFrame), a.Link(inPackage)
	w.aboutFile = "It has the games in it, and works from a disk too. Students hand in a link."
	w.aboutLink = "Link for your students, who hand in a link of their own"
	var checking work.Worker
	var doubts string
	check := func(pace engine.Pace) (string, error) { return doubtsAbout(a, judge, pace), nil }
	work.Run(t.loop, &checking, check, func(found string, _ error) { doubts = found })
	body := func() []view.Part {
		return append([]view.Part{
			view.Text{Class: "refusal", Text: doubts, Live: true},
			view.ProgressOf(&checking, "Checking the tasks…", checking.Stop),
		}, w.parts()...)
	}
	title := "Give out " + engine.Quote(w.name)
	t.share.Dialogs.Push(view.Dialog{Title: title, Class: "roomy", Body: body, OnClose: checking.Stop})
}

// doubtsAbout names each task that students may be unable to do.
func doubtsAbout(a assignment.Assignment, judge *assignment.Judge, pace engine.Pace) string {
	var doubts []string
	for _, task := range a.Tasks {
		switch assessment, err := coding.Check(judge, task, pace); {
		case errors.Is(err, work.ErrStopped):
			return ""
		case err != nil:
			doubts = append(doubts, fmt.Sprintf("Task %d: %s", task.Number, engine.Sentence(err.Error())))
		case assessment.Doubtful:
			doubts = append(doubts, fmt.Sprintf("Task %d: %s", task.Number, assessment.Text))
		}
	}
	return strings.Join(doubts, " ")
}
