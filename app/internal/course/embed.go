// Package course is the teacher's tools: embedding a game and checking results.
package course

import (
	"slices"

	"robotworld/app/link"
	"robotworld/app/share"
	"robotworld/app/view"
)

// snippetHeight suits both games on a platform that never resizes a frame.
const snippetHeight = 640

var toolLabels = map[link.Tool]string{
	link.Undo: "Undo", link.Hint: "Hints and par", link.Preview: "Preview and danger marks",
	link.New: "New game", link.Settings: "Settings", link.Edit: "Editor",
}

// embedForm makes a snippet for a course page.
type embedForm struct {
	site     share.Site
	copier   *share.Copier
	start    link.Link
	game     string
	title    string
	address  string
	withheld map[link.Tool]bool
}

// EmbedDialog returns the dialog that embeds a link. game names the frame for screen readers.
func EmbedDialog(sharer share.Sharer, start link.Link, game string) view.Dialog {
	form := &embedForm{
		site: sharer.Site, copier: sharer.NewCopier(), start: start, game: game,
		title: start.Title(), address: sharer.Site.Address, withheld: map[link.Tool]bool{},
	}
	for _, tool := range link.Tools() {
		form.withheld[tool] = !start.Offers(tool)
	}
	return view.Dialog{Title: "Embed in a course page", Class: "broad", Body: form.parts}
}

func (f *embedForm) parts() []view.Part {
	tools := slices.DeleteFunc(link.Tools(), func(tool link.Tool) bool { return f.withheld[tool] })
	set := f.start.Set("title", f.title).Offering(tools)
	embedded := set.Set("embed", "1")
	address, snippet := f.address+"#"+set.String(), embedded.Snippet(f.address, f.game, snippetHeight)
	return []view.Part{view.NewBox("columns",
		view.NewBox("content",
			view.Field{Label: "Title", Value: f.title, Example: "Week 3: win in five moves", OnInput: func(value string) { f.title = value }},
			f.toolChoices(),
			f.addressField(),
			view.Field{Label: "Snippet for your page’s HTML", Value: snippet, Lines: 3, Hook: "snippet"},
			view.Field{Label: "Link (keep it, to check results against)", Value: address, Hook: "link"},
			view.Row(f.copier.Button("copy-snippet", "Copy snippet", snippet), f.copier.Button("copy", "Copy link", address)),
			f.copier.Outcome(snippet, address)),
		view.Preview{Address: f.site.Address + "#" + embedded.String()})}
}

func (f *embedForm) toolChoices() view.Part {
	choices := view.Choices{Legend: "Helps on offer"}
	for _, tool := range link.Tools() {
		choices.Checks = append(choices.Checks, view.Check{Label: toolLabels[tool], Checked: !f.withheld[tool], OnChange: func(checked bool) {
			f.withheld[tool] = !checked
		}})
	}
	return choices
}

func (f *embedForm) addressField() view.Part {
	if f.site.Reachable {
		return nil
	}
	return view.NewBox("content",
		view.Soft("This page has no address that your students can reach. Put the game on a web site or among your course’s files, and give its address there."),
		view.Field{Label: "Address of the game", Value: f.address, OnInput: func(value string) { f.address = value }})
}
