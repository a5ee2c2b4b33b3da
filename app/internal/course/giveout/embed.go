// Package giveout is the dialogs that give a puzzle or an assignment to a class.
package giveout

import (
	"slices"

	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/share"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

const (
	snippetHeight = 640 // suits every game on a platform that never resizes a frame
	embedNote     = "embed"
)

var featureLabels = map[link.Feature]string{
	link.Undo: "Undo", link.Hint: "Hints and par", link.Preview: "Preview",
	link.New: "New game", link.Settings: "Settings", link.Edit: "Editor",
}

// embedForm makes a snippet for a course page.
type embedForm struct {
	giver
	copier *share.Copier
	game   play.Game
	set    link.Link // the start, with the title and the helps that have been chosen
	board  string    // names that start in the note

	address   string // as typed
	files     *packer
	assessing work.Worker
	verdict   string
}

// showEmbed opens the dialog that embeds the start of a game. It remembers the
// helps and the address, and the title as long as the board is the same.
func (g giver) showEmbed(game play.Game, start link.Link) {
	f := &embedForm{giver: g, copier: g.share.NewCopier(), game: game, set: start, board: start.Record.Start().String()}
	last := f.notes.Note(embedNote)
	f.address = g.lastAddress()
	f.files = g.newPacker()
	sameBoard := last["board"] == f.board
	if sameBoard {
		f.set = f.set.WithTitle(last["title"])
	}
	if limited := start.Has(engine.ToolsKey); last["board"] != "" && (sameBoard || !limited) {
		f.offer(func(feature link.Feature) bool { return last[string(feature)] != "no" })
	}
	f.share.Dialogs.Push(view.Dialog{Title: "Embed in a course page", Class: "broad", Body: f.parts, OnClose: f.assessing.Stop})
	f.assess()
}

func (f *embedForm) offer(offered func(link.Feature) bool) {
	f.set = f.set.Offering(slices.DeleteFunc(link.Features(), func(feature link.Feature) bool { return !offered(feature) }))
}

func (f *embedForm) remember() {
	note := engine.Fields{"board": f.board, "title": f.set.Get(engine.TitleKey), "address": f.address, "typed at": f.share.Site.Address}
	for _, feature := range link.Features() {
		if !f.set.Offers(feature) {
			note[string(feature)] = "no"
		}
	}
	f.notes.SetNote(embedNote, note)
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
	var whole, snippet string
	if usable {
		whole, snippet = address+"#"+f.set.Sent(), embedded.Snippet(address, play.NewestProfile(f.game).Title, snippetHeight)
	}
	copySnippet, copyLink := f.copier.Button("copy-snippet", "Copy snippet", snippet), f.copier.Button("copy", "Copy link", whole)
	copySnippet.Disabled, copyLink.Disabled = !usable, !usable
	packed := embedded.WithSource(link.FromPackage)
	scorm := f.files.scormCommand(homework.NameOfPuzzle(f.set, f.game), packed.String())
	return []view.Part{view.NewBox("columns",
		view.NewBox("content compact",
			view.NewBox("", view.Text{Text: f.verdict, Live: true}, view.ProgressOf(&f.assessing, "Searching…", func() {
				f.assessing.Stop()
				f.verdict = "The check was called off."
			})),
			view.Field{Label: "Title", Value: f.set.Get(engine.TitleKey), Example: "Week 3: win in five moves", OnInput: func(value string) {
				f.set = f.set.WithTitle(value)
				f.remember()
			}},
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
		choices.Checks = append(choices.Checks, view.Check{Label: featureLabels[feature], Checked: f.set.Offers(feature), OnChange: func(checked bool) {
			f.set = f.set.WithFeature(feature, checked)
			f.remember()
		}})
	}
	return choices
}
