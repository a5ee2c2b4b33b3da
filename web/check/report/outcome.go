// Package report tells what has come of a check: as text, as Gradescope's results.json, and as JUnit XML.
package report

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/web/check/source"
)

// Unchecked is the result of a step whose file could not be used. The verdict's message says why.
const Unchecked exercises.Result = "not checked"

// Outcome is what has come of one step.
type Outcome struct { //nolint:errname // it has the methods of a failure, but is never used as an error
	Step exercises.Exercise
	exercises.Verdict

	File source.File // that the fault is in
	Time time.Duration
	// IsSecret says that the verdict may show a teacher's hidden case.
	IsSecret bool
}

// Style is how outcomes are put into words.
type Style struct {
	Site         string // the address of the page, or "" if that is not known
	IsServed     bool   // the site is there only while build.sh serves it
	PrintedLines int    // how many of the last to show
}

func (o Outcome) name() string { return o.Step.ID + ": " + o.Step.Title }

// Text returns all that there is to say, under a heading.
func (s Style) Text(o Outcome) string {
	return fmt.Sprintf("%s %s (%s)\n\n%s\n", o.Step.ID, o.Result, o.Step.Title, indent("  ", s.details(o)))
}

func (s Style) details(o Outcome) string {
	if o.Result == exercises.Passed {
		o.Boards = nil // they show a picture, which text cannot
	}
	return paragraphs(wrap(o.Message), o.fault(), wrap(o.Rule), boardsText(o.Boards), s.printed(o.Output), s.links(o))
}

// forStudent is for a file of results, which a student may see after each try. It shows no hidden
// case, and none of the program's own words, since those could carry all the cases that it has seen.
func (s Style) forStudent(o Outcome) (summary, details string) {
	switch {
	case !o.IsSecret:
		return printable(o.Message), s.details(o)
	case o.Result == exercises.Passed:
		return "", "Your code passed the hidden cases."
	}
	summary = "On a hidden case: " + exercises.MistakeTitle(o.Mistake) + "."
	return summary, paragraphs(summary, o.place(), wrap(o.Rule))
}

func (o Outcome) place() string {
	if o.Fault == nil || o.Fault.Line <= 0 || o.File.Path == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d: %.200s", o.File.Path, o.Fault.Line, o.File.Line(o.Fault.Line))
}

func (o Outcome) fault() string {
	if o.Fault == nil {
		return ""
	}
	words := strings.Trim(fmt.Sprintf("%.100s: %.2000s", o.Fault.Type, o.Fault.Message), ": ")
	return strings.TrimSpace(o.place() + "\n" + words)
}

func (s Style) printed(output string) string {
	if output == "" || s.PrintedLines <= 0 {
		return ""
	}
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(output, "\r\n", "\n"), "\n"), "\n")
	text := "Your code printed:"
	if len(lines) > s.PrintedLines {
		text = "The end of what your code printed (-printed LINES shows more):"
		lines = lines[len(lines)-s.PrintedLines:]
	}
	for i, line := range lines {
		lines[i] = fmt.Sprintf("| %.2000s", line)
	}
	return text + "\n" + strings.Join(lines, "\n")
}

func (s Style) links(o Outcome) string {
	if o.Case == exercises.Example {
		return ""
	}
	step := engine.Fields{engine.WorkshopKey.String(): o.Step.ID}.String()
	shown := engine.Fields{engine.CaseKey.String(): string(o.Case)}.String()
	text := "Open this case:"
	switch {
	case s.Site == "":
		text = "Open this case, with the address of your RobotWorld site in front:"
	case s.IsServed:
		text = "Open this case, while ./build.sh serve runs:"
	}
	text += "\n" + s.address(step+"&"+shown)
	if o.Link != "" {
		text += "\nReplay your game:\n" + s.address(o.Link)
	}
	return text
}

func (s Style) address(fragment string) string {
	page, _, _ := strings.Cut(s.Site, "#")
	return cmp.Or(page, "index.html") + "#" + fragment
}

// Task returns what a step asks for, and its hints.
func Task(step exercises.Exercise, fileName string) string {
	parts := []string{fmt.Sprintf("%s (%s)\nYour file: %s", step.ID, step.Title, fileName)}
	for paragraph := range strings.SplitSeq(step.Text, "\n\n") {
		parts = append(parts, wrap(paragraph))
	}
	parts = append(parts, boardsText(step.Picture))
	for i, hint := range step.Hints {
		parts = append(parts, wrap(fmt.Sprintf("Hint %d. %s", i+1, hint)))
	}
	return paragraphs(parts...) + "\n"
}
