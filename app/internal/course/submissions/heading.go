package submissions

import (
	"slices"
	"strings"

	"robotworld/app/link/repair"
)

// headingLine returns the index of the row of headings, or -1. Only a title may stand above it.
func headingLine(lines []repair.Line) int {
	const mostTitles = 3
	titles := 0
	for i, l := range lines {
		switch {
		case l.Spans != nil || titles > mostTitles:
			return -1
		case isHeading(l.Text):
			return i
		case len(wordsOf(l.Text)) > 0:
			titles++
		}
	}
	return -1
}

// heading is a list's first row. Where it has cells, it tells which hold the name.
type heading struct {
	text      string
	separator byte
	columns   int
	names     []int
	number    int // the column with a student's ID or mail address; 0 for none, as the first only counts rows
}

func readHeading(text string) heading {
	h := heading{text: text}
	at := strings.IndexAny(text, "\t;|,")
	if at < 0 {
		return h
	}
	h.separator = text[at]
	cells, _ := readRow(text, 0, h.separator)
	h.columns = len(cells)
	var students []int
	for i, c := range cells {
		switch words := wordsOf(c.text); {
		case hasAny(words, idWords):
			h.number = i
		case slices.Contains(words, "link"):
		case hasAny(words, nameWords):
			h.names = append(h.names, i)
		case hasAny(words, studentWords):
			students = append(students, i)
		}
	}
	if h.names == nil { // beside a name, Student is more likely an ID
		h.names = students
	}
	return h
}

// rows joins the lines of a row that has line breaks in a quoted cell, as a form's answers may.
func (h heading) rows(lines []repair.Line) (rows []repair.Line) {
	const mostLines = 50
	for i := 0; i < len(lines); i++ {
		row := lines[i]
		last := i
		for h.names != nil && endsInsideQuotes(row.Text) && last+1 < min(len(lines), i+mostLines) {
			last++
			row.Text += " " + lines[last].Text
		}
		cells, _ := readRow(row.Text, 0, h.separator)
		if last == i || len(cells) != h.columns || endsInsideQuotes(row.Text) {
			rows = append(rows, lines[i])
			continue
		}
		row.Spans = repair.Find(row.Text)
		i = last
		rows = append(rows, row)
	}
	return rows
}

func endsInsideQuotes(text string) bool { return strings.Count(text, `"`)%2 == 1 }

// fill takes the name from the cells that the heading names, if the line has those.
func (h heading) fill(s *Submission, text string) bool {
	if h.names == nil {
		return false
	}
	cells, _ := readRow(text, 0, h.separator)
	if len(cells) != h.columns {
		return false
	}
	var parts []string
	for _, i := range h.names {
		if repair.HasLink(cells[i].text) {
			return false
		}
		parts = append(parts, cells[i].text)
	}
	s.Name = tidy(shortened(strings.Join(parts, " ")))
	if h.number > 0 {
		s.Number = tidy(cells[h.number].text)
	}
	return s.Name != ""
}
