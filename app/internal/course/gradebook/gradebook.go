// Package gradebook gives each marked row its grade, on which the teacher has the
// last word, and writes the grades in the form that the class's platform takes back.
// A student with no grade never gets a zero.
package gradebook

import (
	"slices"

	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/submissions"
)

// Book is a marked class, on its way back to where it came from. Rows are indexes of the sheet's.
type Book struct {
	Class  submissions.Class
	Sheet  *marking.Sheet
	Design *Design

	// Site is the address that links in feedback lead to; "" where students cannot reach it.
	Site string

	// What is assumed until the teacher changes it.
	Points   float64 // the maximum grade in Moodle, which its zip does not tell
	Column   string  // the assignment's title in Canvas
	Replaces bool    // the grades that a worksheet has give way to those that are earned

	entries *entries
	began   entry // what the field that is being typed in had before
}

// New returns the book of a class, with what the teacher has entered for its students in earlier rounds.
func New(class submissions.Class, sheet *marking.Sheet, store Store) *Book {
	b := &Book{Class: class, Sheet: sheet, Points: fullGrade, entries: newEntries(store, sheet)}
	b.Design = &Design{sheet: sheet, entries: b.entries}
	b.Class.Students = nil // the sheet has all that is needed of them
	b.Column = b.usualColumn()
	return b
}

// CatchUp reads what another tab or a backup has entered, and reports whether there was any.
func (b *Book) CatchUp() bool { return b.entries.read() }

// File is something to download.
type File struct{ Name, Data string }

// Download is the way back for the grades.
type Download struct {
	Label  string
	Advice string // what to do with the file
	File   func() File

	AsksPoints, AsksColumn bool // it depends on [Book.Points], or on [Book.Column]
}

// ForPlatform returns the download that the class's platform takes, or else a plain CSV.
func (b *Book) ForPlatform() Download {
	hasNumber := func(row marking.StudentRow) bool { return row.Submission.Number != "" }
	switch source := b.Class.Source; {
	case b.worksheetMaximum() > 0:
		return b.worksheet()
	case source == submissions.MoodleWorksheet:
		return b.plain("This assignment has no maximum grade in Moodle, as with a scale of words, " +
			"so its worksheet cannot be filled in. The CSV has the grades out of 100.")
	case source == submissions.MoodleZip:
		return b.moodleImport()
	case source == submissions.CanvasZip && slices.ContainsFunc(b.Sheet.Rows, hasNumber) && !b.Class.Blind:
		return b.canvasImport()
	case source == submissions.CanvasZip:
		return b.plain("These submissions are anonymous, and Canvas imports no grades for those. " +
			"Enter them in SpeedGrader.")
	case source == submissions.PlainTable:
		return b.ownTable()
	default:
		return b.plain("")
	}
}
