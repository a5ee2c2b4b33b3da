// Package submissions reads what a class has handed in: a pasted list, Moodle's
// grading worksheet, and Moodle's and Canvas's zips. It finds each student's
// name and links. What the links are worth is for package marking to say.
package submissions

import (
	"strings"

	"robotworld/app/link/repair"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Source is the sort of thing that a class was read from.
type Source uint8

// The sources.
const (
	List Source = iota // pasted, or files that no platform has named
	MoodleWorksheet
	MoodleZip
	CanvasZip
)

// Class is all that was handed in.
type Class struct {
	Source    Source
	Students  []Submission
	Worksheet *Worksheet // where that is the Source; its rows are the first Students
	Title     string     // of the assignment, where Canvas tells it
	Notes     []string   // what was left out or assumed, as sentences
}

// Submission is what stands under one name. In a [List], a student may have several.
type Submission struct {
	Name     string
	Detail   string // a second name or a mail address, to tell namesakes apart
	Number   string // by which the platform or the list knows the student
	Line     int    // of a list, from 1
	Links    []string
	Late     bool
	Empty    bool     // nothing at all was handed in
	Unlisted bool     // it came beside a worksheet, which has no row for it
	Notes    []string // about files that could not be read
}

// ReadText reads a worksheet or a list, pasted or as the bytes of a file.
func ReadText(data string, pace engine.Pace) (Class, error) {
	class, found, err := readWorksheet(data, pace)
	if found || err != nil {
		return class, err
	}
	list, err := readList(grid.Decode(data), pace)
	list.Notes = append(list.Notes, class.Notes...)
	return list, err
}

// tidy makes each run of spaces one, and drops the marks that copying adds unseen.
func tidy(text string) string {
	return strings.Join(strings.Fields(repair.DropInvisible(text)), " ")
}

const digits = "0123456789"

func isNumber(text string) bool { return text != "" && strings.Trim(text, digits) == "" }
