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

// withLinks adds links that are not there yet, up to [repair.MaxLinks]. Of a link that is there
// both whole and shortened, as an editor shows it, only the whole one is kept.
func withLinks(links, more []string) []string {
	for _, link := range more {
		links = slices.DeleteFunc(links, func(old string) bool { return old != link && begins(link, old) })
		isKnown := slices.ContainsFunc(links, func(old string) bool { return begins(old, link) })
		if !isKnown && len(links) < repair.MaxLinks {
			links = append(links, strings.Clone(link)) // or it would keep its whole file in memory
		}
	}
	return links
}

// begins reports whether a link is the same as short, or what short was cut from.
func begins(link, short string) bool {
	start, _, isShortened := strings.Cut(short, repair.Ellipsis)
	return link == short || strings.HasPrefix(link, start) && (isShortened || !hasMoves(short))
}

func hasMoves(link string) bool { return strings.Contains(link, engine.MovesKey.String()+"=") }

func hasGame(links []string) bool { return slices.ContainsFunc(links, repair.HasGameKey) }

// areOneStudents reports whether links are sure to be one student's: all hand-ins have one ID,
// or there is at most one game. A link to a single game does not say whose it is.
func areOneStudents(links []string) bool {
	ids := map[string]bool{}
	games := map[string]bool{}
	for _, link := range links {
		for _, handIn := range assignment.FindHandIns(link) {
			ids[handIn.Student()] = true
		}
		if hasMoves(link) {
			games[link] = true
		}
	}
	delete(ids, "")
	return len(ids) == 1 || len(ids) == 0 && len(games) <= 1
}
