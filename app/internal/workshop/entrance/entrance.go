// Package entrance is the button and the link that lead to the workshop.
// In the first program, which lacks the workshop, they fetch the second.
package entrance

import (
	"robotworld/app/internal/page"
	"robotworld/app/view"
	"robotworld/engine"
)

// Name is the workshop in a sentence.
const Name = "the workshop"

// ForStudents stands in for the workshop in the first program.
var ForStudents = page.Tools{standIn}

// Command returns the command that opens the list of courses.
func Command(run func()) view.Command {
	return view.Command{
		Action: "workshop", Label: "Workshop", Tip: "Write the games yourself, in Python", Icon: "embed",
		Place: view.WideTab, Site: true, Run: run,
	}
}

func standIn(p *page.Page) page.Tool {
	fetch := func(wish page.Wish) {
		wish.Name = Name
		p.Fetch(wish, "Open it on the site.")
	}
	command := Command(func() { fetch(page.Wish{Action: "workshop"}) })
	return page.Tool{
		Commands: func() []view.Command { return []view.Command{command} },
		Route: func(r page.Request) bool {
			isOurs := r.Link.Has(engine.WorkshopKey)
			if isOurs {
				fetch(page.Wish{Fragment: r.Link.String()})
			}
			return isOurs
		},
	}
}
