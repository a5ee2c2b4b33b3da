package gradebook

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"robotworld/app/internal/course/coderun"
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

// firstFailure tells a student of the first case that their code failed, or is "".
func (b *Book) firstFailure(row int) string {
	for i, mark := range b.Sheet.Rows[row].Marks {
		if mark.Code.HasFailed() {
			return fmt.Sprintf("First failure, in task %d: %s", b.Sheet.Tasks[i].Number, b.failure(mark.Code))
		}
	}
	return ""
}

// failure says what has happened, what should have, and how to see the case again.
func (b *Book) failure(code *coderun.Code) string {
	failure := code.Verdict.Failure
	parts := []string{failure.Message, failure.Rule}
	if fault := failure.Fault; fault != nil {
		if b.Class.Blind { // the words of an exception, and the advice on them, are the student's to choose
			fault = &exercises.Fault{Cause: fault.Cause, File: fault.File, Line: fault.Line}
			parts[0] = fault.Error()
		}
		if !strings.Contains(parts[0], fault.Error()) {
			parts = append(parts, fault.Error())
		}
		parts = append(parts, placeOf(fault))
	}
	link := b.caseLink(code)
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
func (b *Book) caseLink(code *coderun.Code) string {
	_, _, isStep := courses.Find(code.Exercise.ID)
	// With its commas escaped, no spreadsheet takes a part of it for a formula.
	link := fmt.Sprintf("%s#%s=%s&%s=%s", b.Site, engine.WorkshopKey, code.Exercise.ID, engine.CaseKey,
		url.QueryEscape(string(code.Verdict.Case)))
	if b.Site == "" || !isStep || code.Verdict.Case == exercises.Example || len(link) > longestCaseLink {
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
