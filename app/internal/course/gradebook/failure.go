package gradebook

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coderun"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/spreadsheet"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
)

// Limits on the parts of a failure in words.
const (
	longestPart     = 300 // characters
	longestCaseLink = 400
	mostSquares     = 150 // of a board that is spelt out
)

// failures puts into words, for a student, how their code has failed.
type failures struct {
	site  string // as in [Book]
	blind bool
}

// first tells of the first case that a row's code has failed, or is "".
func (f failures) first(tasks []assignment.Task, marks []marking.Mark) string {
	for i, mark := range marks {
		if mark.Code.HasFailed() {
			return fmt.Sprintf("First failure, in task %d: %s", tasks[i].Number, f.tell(mark.Code))
		}
	}
	return ""
}

// tell says what has happened, what should have, and how to see the case again.
func (f failures) tell(code *coderun.Code) string {
	failure := code.Verdict.Failure
	parts := []string{failure.Message, failure.Rule}
	if fault := failure.Fault; fault != nil {
		if f.blind { // the words of an exception, and the advice on them, are the student's to choose
			fault = &exercises.Fault{Cause: fault.Cause, File: fault.File, Line: fault.Line}
			parts[0] = fault.Error()
		}
		if !strings.Contains(parts[0], fault.Error()) {
			parts = append(parts, fault.Error())
		}
		parts = append(parts, placeOf(fault))
	}
	link := f.caseLink(code)
	if link == "" && len(failure.Boards) > 0 {
		parts = append(parts, spelt(failure.Boards[0]))
	}
	for i, part := range parts {
		parts[i] = engine.Shorten(part, longestPart)
	}
	words := asPlainText(strings.Join(parts, " "))
	if link != "" {
		words += " " + link
	}
	return words
}

// placeOf gives the line of a fault, and Python's own words for it.
func placeOf(fault *exercises.Fault) string {
	var parts []string
	if fault.Line > 0 {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("Line %d of %s", fault.Line, fault.File), " of "))
	}
	if words := strings.Trim(fault.Type+": "+fault.Message, ": "); words != "" {
		parts = append(parts, words)
	}
	if parts == nil {
		return ""
	}
	return strings.Join(parts, ", ") + "."
}

// caseLink leads to a failing case in the workshop, or is "". A case holds nothing of the secret that dealt it.
func (f failures) caseLink(code *coderun.Code) string {
	_, _, isStep := courses.Find(code.Exercise.ID)
	// With its commas escaped, no spreadsheet takes a part of it for a formula.
	link := fmt.Sprintf("%s#%s=%s&%s=%s", f.site, engine.WorkshopKey, code.Exercise.ID, engine.CaseKey,
		url.QueryEscape(string(code.Verdict.Case)))
	if f.site == "" || !isStep || code.Verdict.Case == exercises.Example || len(link) > longestCaseLink {
		return ""
	}
	return "Watch this case: " + link
}

// spelt writes a small board row by row, for a student who gets no link to it.
func spelt(board exercises.Board) string {
	if board.Squares.Width()*board.Squares.Height() > mostSquares {
		return ""
	}
	symbols := map[string]rune{"": '.'}
	for _, kind := range board.Game.Rules(1).Kinds() {
		symbols[kind.Name] = kind.Symbol
	}
	rows := make([]string, board.Squares.Height())
	for at, square := range board.Squares.All() {
		symbol, isKnown := symbols[square.Top()]
		if !isKnown {
			symbol = '?'
		}
		rows[at.Y] += string(symbol)
	}
	return fmt.Sprintf("The board (%s), row by row: “%s”.", board.Title, strings.Join(rows, " / "))
}

var (
	// Moodle reads feedback as HTML, and may undo escapes in its next worksheet. So the signs themselves go.
	withoutMarkup = strings.NewReplacer("<", "‹", ">", "›", "&", "& ", "`", "")
	blockOpening  = regexp.MustCompile(`\[(RobotWorld|Teacher|Ref):`)
	blockEnd      = regexp.MustCompile(`(#[0-9a-f]{4})\]`)
	negative      = regexp.MustCompile(`, (-\d+[,)\]])`)
)

// asPlainText returns words that a student's code may have chosen, on one line.
// No part of them is HTML, a formula or a block of the feedback.
func asPlainText(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text)
	text = strings.Join(strings.Fields(withoutMarkup.Replace(text)), " ")
	text = blockEnd.ReplaceAllString(blockOpening.ReplaceAllString(text, "[ $1:"), "$1 ]")
	// After a no-break space, the move (1, -1) needs no apostrophe.
	return spreadsheet.Added(negative.ReplaceAllString(text, ",\u00a0$1"))
}
