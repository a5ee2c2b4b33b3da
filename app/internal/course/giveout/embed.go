// Package giveout is the dialogs that give a puzzle or an assignment to a class.
package giveout

import (
	"slices"

	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/share"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/notes"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// The fields of the note of what the teacher last chose. It also has a field for each feature that was left out.
const (
	boardField   = "board"
	titleField   = "title"
	addressField = "address"
	siteField    = "typed at" // the page on which the address was typed
)

var featureLabels = map[link.Feature]string{
	link.Undo: "Undo", link.Hint: "Hints and par", link.Preview: "Preview",
	link.New: "New game", link.Settings: "Settings", link.Edit: "Editor",
}

// embedForm makes a snippet for a course page.
type embedForm struct {
	tool
	copier *share.Copier
	game   play.Game
	set    link.Link // the start, with the title and the helps that have been chosen
	board  string    // names that start in the note

	address   string // as typed
	files     *downloader
	assessing work.Worker
	verdict   string
}

// showEmbed opens the dialog that embeds the start of a game. It remembers the
// helps and the address, and the title as long as the board is the same.
func (t tool) showEmbed(game play.Game, start link.Link) {
	f := &embedForm{tool: t, copier: t.share.NewCopier(), game: game, set: start, board: start.Record.Start().String()}
	last := f.notes.Get(notes.Embed, "")
	f.address = t.lastAddress()
	f.files = t.newDownloader(false)
	sameBoard := last[boardField] == f.board
	if sameBoard {
		f.set = f.set.WithTitle(last[titleField])
	}
	if limited := start.Has(engine.ToolsKey); last[boardField] != "" && (sameBoard || !limited) {
		isLeftOut := func(feature link.Feature) bool { return last[string(feature)] == "no" }
		f.set = f.set.Offering(slices.DeleteFunc(link.Features(), isLeftOut))
	}
	const title = "Embed in a course page"
	f.share.Dialogs.Push(view.Dialog{Title: title, Class: "broad", Body: f.parts, OnClose: f.assessing.Stop})
	f.assess()
}

func (f *embedForm) remember() {
	note := engine.Fields{
		boardField: f.board, titleField: f.set.Get(engine.TitleKey),
		addressField: f.address, siteField: f.share.Site.Address,
	}
	for _, feature := range link.Features() {
		if !f.set.Offers(feature) {
			note[string(feature)] = "no"
		}
	}
	f.notes.Set(notes.Embed, "", note)
}

// assess finds the par for the teacher, whether or not the students get it.
func (f *embedForm) assess() {
	f.verdict = "Checking the board…"
	work.Run(f.loop, &f.assessing, func(pace engine.Pace) (play.Assessment, error) {
		session, err := engine.Open(f.set.Record, pace)
		if err != nil {
			return play.Assessment{}, err
		}
		return f.game.Assess(session.Start().World, pace)
	}, func(assessment play.Assessment, _ error) { f.verdict = assessment.Text }) // the game is open, so it deals
}

func (f *embedForm) parts() []view.Part {
	address, problem, usable := checkAddress(f.address)
	embedded := f.set.WithEmbedded(true)
	name := homework.NameOfPuzzle(f.set, f.game)
	var whole, snippet string
	if usable {
		whole = address + "#" + f.set.Sent()
		snippet = link.Snippet(address+"#"+embedded.String(), whole, name)
	}
	copySnippet := f.copier.Button("copy-snippet", "Copy snippet", snippet)
	copyLink := f.copier.Button("copy", "Copy link", whole)
	copySnippet.Disabled = !usable
	copyLink.Disabled = !usable
	packed := embedded.WithSource(link.FromPackage)
	scorm := f.files.scormCommand(name, packed.String())
	title := view.Field{Label: "Title", Value: f.set.Get(engine.TitleKey), Example: "Week 3: win in five moves"}
	title.OnInput = func(value string) {
		f.set = f.set.WithTitle(value)
		f.remember()
	}
	return []view.Part{view.NewBox("columns",
		view.NewBox("content compact",
			view.NewBox("", view.Text{Text: f.verdict, Live: true}, view.ProgressOf(&f.assessing, "Searching…", func() {
				f.assessing.Stop()
				f.verdict = "The check was called off."
			})),
			title,
			f.featureChoices(),
			view.Field{Label: "Address of the game", Value: f.address, OnInput: func(value string) {
				f.address = value
				f.remember()
			}},
			view.Text{Class: "soft refusal", Text: problem, Live: true},
			view.Field{Label: "Snippet for your page’s HTML", Value: snippet, Lines: 2, Hook: "snippet"},
			view.Field{Label: "Link (keep it, to check results against)", Value: whole, Hook: "link"},
			view.Row(copySnippet, copyLink, scorm, f.copier.Outcome(snippet, whole)),
			f.files.outcome()),
		view.Preview{Address: f.share.Site.Address + "#" + embedded.String()})}
}

func (f *embedForm) featureChoices() view.Part {
	choices := view.Choices{Legend: "Helps on offer"}
	for _, feature := range link.Features() {
		check := view.Check{Label: featureLabels[feature], Checked: f.set.Offers(feature)}
		check.OnChange = func(checked bool) {
			f.set = f.set.WithFeature(feature, checked)
			f.remember()
		}
		choices.Checks = append(choices.Checks, check)
	}
	return choices
}
