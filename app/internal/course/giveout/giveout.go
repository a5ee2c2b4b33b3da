package giveout

import (
	"cmp"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
)

// showGiveOut opens the dialog with the ways to give an assignment to a class.
func (t tool) showGiveOut(a assignment.Assignment) {
	name := cmp.Or(a.Name, "Assignment")
	copier := t.share.NewCopier()
	typed := t.lastAddress()
	files := t.newDownloader()
	t.share.Dialogs.Push(view.Dialog{Title: "Give out " + engine.Quote(name), Class: "roomy", Body: func() []view.Part {
		address, problem, usable := checkAddress(typed)
		var whole, snippet string
		if usable {
			whole = address + "#" + a.Link(nil)
			snippet = link.Frame(address+"#"+a.Link(inFrame), name, snippetHeight)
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
	}})
}
