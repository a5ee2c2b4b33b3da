package entrance

import (
	"strings"

	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/view"
	"robotworld/engine"
)

// ForTeachers stands in for the teachers' tools in the first program.
var ForTeachers = page.Tools{standIn}

func standIn(p *page.Page) page.Tool {
	return page.Tool{
		Commands: func() []view.Command {
			commands := []view.Command{Builder(nil), GiveOut(nil), Checker(nil)}
			for i, command := range commands {
				commands[i].Run = func() { fetchFor(p, command.Action) }
			}
			return commands
		},
		Route: func(r page.Request) bool {
			isDraft := r.From == screen.FromAddress && DraftOf(r.Link, p.Saves) != ""
			if isDraft {
				fetchDraft(p, r)
			}
			return isDraft
		},
	}
}

func fetchFor(p *page.Page, action string) {
	p.ChangeOver(page.Wish{Action: action, Refused: func(err error) {
		tellFailure(p, err, func() { fetchFor(p, action) })
	}})
}

func fetchDraft(p *page.Page, r page.Request) {
	p.ChangeOver(page.Wish{Fragment: strings.TrimPrefix(r.Text, "#"), Refused: func(err error) {
		p.Lobby.WithSomeScreen(func() { tellFailure(p, err, func() { fetchDraft(p, r) }) })
	}})
}

// tellFailure says nothing if the teacher has called the wait off.
func tellFailure(p *page.Page, err error, again func()) {
	if err == nil {
		return
	}
	text := engine.Sentence("The teachers’ tools cannot be opened: " + err.Error())
	if p.Share.Site.Standalone {
		p.Messages.Refusal(text + " Paste its address into the tool on the site, or in robotworld.html.")
		return
	}
	p.Messages.Refusal(text+" Nothing is lost.", view.Command{Action: "fetch-again", Label: "Try again", Run: func() {
		p.Messages.Clear()
		again()
	}})
}
