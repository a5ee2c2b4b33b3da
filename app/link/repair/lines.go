package repair

import (
	"strings"
	"unicode/utf8"

	"robotworld/engine"
)

// Line is a line of text, with the lines that its links were wrapped onto.
type Line struct {
	Number int // from 1
	Text   string
	Spans  []Span
}

// Links returns the links in the line, each taken out of any mail scanner's address.
func (l Line) Links() (links []string) {
	for _, span := range l.Spans {
		links = append(links, outOfScanner(l.Text[span.Start:span.End]))
	}
	return links
}

// Wrapping reports whether a line may have been wrapped, so that a short word below it can be the rest of a link.
type Wrapping func(line string) bool

// AtMailWidth is the [Wrapping] of a list, where a word below a shorter line is a name.
func AtMailWidth(line string) bool {
	return len(line) >= narrowestWrap && utf8.RuneCountInString(line) <= widestWrap
}

// AtAnyWidth is the [Wrapping] of a text with no names in it.
func AtAnyWidth(string) bool { return true }

// Lines splits text into lines, but keeps each wrapped link in one.
func Lines(text string, wrapping Wrapping, pace engine.Pace) ([]Line, error) {
	raw := strings.Split(text, "\n")
	lines := make([]Line, 0, len(raw))
	nameAbove := false
	for i := 0; i < len(raw); {
		if err := pace(i, len(raw)); err != nil {
			return nil, err
		}
		joined, used := join(raw[i:], wrapping, nameAbove)
		line := Line{Number: i + 1, Text: joined, Spans: Find(joined)}
		lines = append(lines, line)
		nameAbove = line.Text != "" && line.Spans == nil
		i += used
	}
	return lines, nil
}

// join returns the first of raw with the lines that go on with its link, and how many lines that makes.
func join(raw []string, wrapping Wrapping, nameAbove bool) (text string, used int) {
	const mostShortPieces = 100 // each has the whole link read again
	var joined strings.Builder
	joined.WriteString(cleanLine(raw[0]))
	start := startOfLastLink(joined.String(), 0)
	shortPieces := 0
	for used = 1; used < len(raw) && start >= 0; used++ {
		link := joined.String()[start:]
		if len(link) > engine.MaxLinkBytes || shortPieces == mostShortPieces {
			break
		}
		next, splitsEscape := finishAmpersand(link, cleanLine(raw[used]))
		at := lineBreak{
			link:      link,
			next:      next,
			wrapped:   wrapping(strings.TrimRight(raw[used-1], Spaces)),
			namesLink: nameAbove && used+1 < len(raw) && linkStart(trimLine(raw[used+1])) == 0,
		}
		if !splitsEscape && !at.isInLink() {
			break
		}
		joined.WriteString(next)
		if len(FirstWord(next)) < shortestPiece {
			shortPieces++
		}
		if strings.ContainsAny(next, Spaces+neverSent) {
			start = startOfLastLink(joined.String(), start)
		}
	}
	return unescapeAmpersands(joined.String()), used
}

func cleanLine(line string) string { return unescapeAmpersands(trimLine(line)) }

// trimLine drops the spaces around a line, and the signs with which a mail quotes it.
func trimLine(line string) string {
	const spaces = " " + noBreakSpace // a tab may stand for an empty cell
	return strings.TrimRight(strings.TrimLeft(line, quoteSign+spaces), spaces)
}

// finishAmpersand reports whether a line break falls inside &amp;. It returns next so that it goes on with the link.
func finishAmpersand(link, next string) (string, bool) {
	for split := 1; split < len(htmlAmpersand); split++ {
		rest, finishes := strings.CutPrefix(next, htmlAmpersand[split:])
		if finishes && strings.HasSuffix(link, htmlAmpersand[:split]) {
			return htmlAmpersandInAddress[split:] + rest, true // a plain ; would end the link
		}
	}
	return next, false
}

// startOfLastLink returns where the link begins that text ends in, or -1. It looks from a place on.
func startOfLastLink(text string, from int) int {
	spans := Find(text[from:])
	if spans == nil {
		return -1
	}
	last := spans[len(spans)-1]
	if strings.Trim(text[from+last.End:], ".,:") != "" { // a board's dots are taken for punctuation
		return -1
	}
	return from + last.Start
}
