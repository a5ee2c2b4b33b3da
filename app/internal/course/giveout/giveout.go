package giveout

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// showGiveOut opens the dialog with the ways to give an assignment to a class.
func (t tool) showGiveOut(a assignment.Assignment, judge *assignment.Judge) {
	name := cmp.Or(a.Name, "Assignment")
	copier := t.share.NewCopier()
	typed := t.lastAddress()
	files := t.newDownloader()
	var checking work.Worker
	var doubts string
	check := func(pace engine.Pace) (string, error) { return doubtsAbout(a, judge, pace), nil }
	work.Run(t.loop, &checking, check, func(found string, _ error) { doubts = found })
	body := func() []view.Part {
		address, problem, usable := checkAddress(typed)
		var whole, snippet string
		if usable {
			whole = address + "#" + a.Link(nil)
			snippet = link.Snippet(address+"#"+a.Link(inFrame), whole, name)
		}
		copyLink := copier.Button("copy", "Copy link", whole)
		copySnippet := copier.Button("copy-snippet", "Copy snippet", snippet)
		copyLink.Disabled = !usable
		copySnippet.Disabled = !usable
		scorm := files.scormCommand(name, a.Link(inPackage))
		file := files.fileCommand(name, a.Link(nil))
		scorm.Detail = "Upload it to your course platform. Grades go straight to the gradebook."
		file.Detail = "It has the games in it, and works from a disk too. Students hand in a link."
		linkField := view.Field{Label: "Link for your students, who hand in a link of their own", Value: whole}
		linkField.Hook = "link"
		return []view.Part{
			view.Text{Class: "refusal", Text: doubts, Live: true},
			view.ProgressOf(&checking, "Checking the tasks…", checking.Stop),
			view.NewBox("cards halves", scorm, file),
			files.outcome(),
			view.Heading("Or from a web site"),
			view.Row(linkField, copyLink),
			view.Row(view.Field{Label: "Snippet for your page’s HTML", Value: snippet, Hook: "snippet"}, copySnippet),
			copier.Outcome(whole, snippet),
			view.Field{Label: "Address of the game", Value: typed, OnInput: func(value string) {
				typed = value
				t.rememberAddress(typed)
			}},
			view.Text{Class: "soft refusal", Text: problem, Live: true},
		}
	}
	title := "Give out " + engine.Quote(name)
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
