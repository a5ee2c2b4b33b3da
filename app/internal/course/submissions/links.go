package submissions

import (
	"slices"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/link/repair"
	"robotworld/engine"
)

// readLines splits a text into lines, with each link whole again.
func readLines(text string, wrapping repair.Wrapping, pace engine.Pace) ([]repair.Line, error) {
	return repair.Lines(mend(text), wrapping, pace)
}

// mend makes each hand-in link in a text whole again, and undoes the escapes in the source of a mail.
func mend(text string) string {
	const shortestHandIn = 60
	var whole strings.Builder
	from := 0
	for _, found := range assignment.FindHandIns(text) {
		if len(found.Link) < shortestHandIn { // so little is left of it that what was found may be the next name
			continue
		}
		whole.WriteString(text[from:found.Start])
		whole.WriteString(found.Link)
		from = found.End
	}
	whole.WriteString(text[from:])
	return repair.FromMailSource(whole.String())
}

// OneLink returns the link in a text that is meant to hold just one, wherever that is wrapped. It is "" for none.
func OneLink(text string) string {
	return repair.OneLink(mend(strings.NewReplacer("\r", "", "\n", "").Replace(text)))
}

// linksIn returns the links in a text that is all one student's, each once.
func linksIn(text string) (links []string) {
	lines, _ := readLines(text, repair.AtAnyWidth, engine.Unpaced) // only the pace can fail
	for _, line := range lines {
		links = withLinks(links, line.Links())
	}
	return links
}

// withLinks adds links that are not there yet, up to [repair.MaxLinks].
func withLinks(links, more []string) []string {
	for _, link := range more {
		if len(links) < repair.MaxLinks && !slices.Contains(links, link) {
			links = append(links, strings.Clone(link)) // or it would keep its whole file in memory
		}
	}
	return links
}
