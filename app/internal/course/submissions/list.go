package submissions

import (
	"cmp"
	"fmt"
	"strings"

	"robotworld/app/link/repair"
	"robotworld/engine"
)

// readList reads names and links as people paste them. The name may stand before
// its link, after it or above it. A name with no link is a student too.
func readList(text string, pace engine.Pace) (Class, error) {
	lines, err := readLines(withoutHTML(text), repair.AtMailWidth, pace)
	if err != nil {
		return Class{}, err
	}
	if senders := readMails(lines); senders != nil {
		return Class{Students: senders}, nil
	}
	var class Class
	var head heading
	if at := headingLine(lines); at >= 0 {
		head = readHeading(lines[at].Text)
		quoted := engine.Quote(tidy(head.text))
		class.Notes = []string{fmt.Sprintf("Line %d, %s, is taken for a heading.", lines[at].Number, quoted)}
		lines = head.rows(lines[at+1:])
	}
	entries := make([]entry, 0, len(lines))
	for i, l := range lines {
		if err := pace(i, len(lines)); err != nil {
			return Class{}, err
		}
		if l.Spans != nil || len(wordsOf(l.Text)) > 0 && l.Text != head.text {
			entries = append(entries, head.entry(l, i > 0 && lines[i-1].Text == ""))
		}
	}
	class.Students = pair(entries)
	return class, nil
}

// entry is a line with words or links on it.
type entry struct {
	Submission
	after      string // the name that follows its links
	afterBlank bool
}

func (e entry) nameOnly() bool { return e.Links == nil }

func (e entry) unnamed() bool { return e.Links != nil && e.Name == "" && e.Number == "" }

func (h heading) entry(l repair.Line, afterBlank bool) entry {
	e := entry{Submission: Submission{Line: l.Number, Links: l.Links()}, afterBlank: afterBlank}
	if h.fill(&e.Submission, l.Text) {
		return e
	}
	if l.Spans == nil {
		e.Name, e.Number = readName(l.Text)
		e.Name = cmp.Or(e.Name, e.Number)
		return e
	}
	before := strings.TrimRight(l.Text[:l.Spans[0].Start], repair.Spaces)
	after := l.Text[l.Spans[len(l.Spans)-1].End:]
	if opened := strings.TrimRight(before, repair.Openers); after != "" && len(before)-len(opened) <= len("“") {
		before = opened
	}
	e.Name, e.Number = readName(before)
	e.after, _ = readName(strings.TrimLeft(after, repair.Separators+repair.Closers+".!-–—"))
	if len(e.Number) < shortestID && e.after != "" { // then it only counts the lines
		e.Number = ""
	}
	if strings.HasSuffix(e.after, `"`) && strings.Count(e.after, `"`) == 1 { // its opening quote went with the closers
		e.after = strings.TrimSuffix(e.after, `"`)
	}
	return e
}

// pair gives each link that has no name before it the one after it, above it or below it.
func pair(entries []entry) (students []Submission) {
	entries = withNamesFromBelow(entries)
	students = make([]Submission, 0, len(entries))
	above := namesStandAbove(entries)
	underName := false // the last student's name stood on a line of its own
	for _, e := range entries {
		takesName := e.unnamed() && (e.after == "" || above) && underName
		switch last := len(students) - 1; {
		case takesName && (students[last].Links == nil || !e.afterBlank):
			students[last].Links = withLinks(students[last].Links, e.Links)
		case e.nameOnly() && e.Name == "": // only a time or a number
		default:
			e.Name = cmp.Or(e.Name, e.Number, e.after)
			if e.Name == e.Number && startsWithCapital(e.after) {
				e.Name = e.after
			}
			students = append(students, e.Submission)
			underName = e.nameOnly()
		}
	}
	return students
}

func startsWithCapital(text string) bool { return text != "" && text[:1] != strings.ToLower(text[:1]) }

// namesStandAbove reports whether a line above a link counts for more than the words after it, such as "thanks".
func namesStandAbove(entries []entry) bool {
	votes := 0
	for i, e := range entries {
		switch {
		case !e.unnamed():
		case i > 0 && entries[i-1].nameOnly() && e.after == "":
			votes++
		case (i == 0 || !entries[i-1].nameOnly()) && e.after != "":
			votes--
		}
	}
	return votes > 0
}

// withNamesFromBelow serves a list that begins with a link, and has each name after its link or on the next line.
// Any other stays as it is.
func withNamesFromBelow(entries []entry) []entry {
	var named []entry
	for i := 0; i < len(entries); i++ {
		e := entries[i]
		switch {
		case e.unnamed() && e.after == "" && i+1 < len(entries) && entries[i+1].nameOnly():
			e.Name = entries[i+1].Name
			e.Number = entries[i+1].Number
			i++
		case e.unnamed() && e.after != "", e.nameOnly() && i > 0:
		default:
			return entries
		}
		named = append(named, e)
	}
	return named
}
