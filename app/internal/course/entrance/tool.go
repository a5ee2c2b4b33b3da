package entrance

import (
	"strings"

	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/view"
)

// ForTeachers stands in for the teachers' tools in the first program.
var ForTeachers = page.Tools{standIn}

func standIn(p *page.Page) page.Tool {
	return page.Tool{
		Commands: func() []view.Command {
			commands := []view.Command{Builder(nil), GiveOut(nil), Checker(nil)}
			for i, command := range commands {
				commands[i].Run = func() { fetch(p, page.Wish{Action: command.Action}) }
			}
			return commands
		},
		Route: func(r page.Request) bool {
			isDraft := r.From == screen.FromAddress && DraftOf(r.Link, p.Saves) != ""
			if isDraft {
				fetch(p, page.Wish{Fragment: strings.TrimPrefix(r.Text, "#")})
			}
			return isDraft
		},
	}
}

func fetch(p *page.Page, wish page.Wish) {
	wish.Name = "the teachers’ tools"
	p.Fetch(wish, "Paste its address into the tool on the site, or in robotworld.html.")
}
