// Package submissions reads what a class has handed in: pasted lines, tables, and the downloads of course
// platforms. It finds each student's links and programs, and never guesses whose they are. What they are worth is for
// package marking to say.
package submissions

// Source is the sort of thing that a class was read from.
type Source uint8

// The sources.
const (
	List            Source = iota // lines of text, pasted or in a file
	PlainTable                    // a CSV or xlsx file that is no worksheet, such as the answers to a form
	LooseFiles                    // that no platform has named, as from Google Classroom
	Folders                       // one for each student, as from Teams
	MoodleWorksheet               // with or without Moodle's zip
	MoodleZip
	CanvasZip // or its files, unpacked
	BlackboardZip
	BrightspaceZip
)

// Class is all that was handed in.
type Class struct {
	Source    Source
	Students  []Submission
	Table     *Table     // for a PlainTable or a MoodleWorksheet
	Worksheet *Worksheet // for a MoodleWorksheet
	Title     string     // of the assignment, where Canvas or Blackboard tells it
	Blind     bool       // the platform hides the students' names, so the IDs in their links must not show
	Linkless  []Line     // the lines of a List that have no link
	Notes     []string   // what was left out or assumed, as sentences
}

// Line is a line of a [List].
type Line struct {
	Number int // from 1
	Text   string
}

// Submission is a row of a table, a line of a list, a file, or all the files under one ID or in one folder.
type Submission struct {
	// Name labels the row. Outside a platform it is only what stood beside the links, and may be "".
	Name   string
	Detail string // a second name or a mail address, to tell namesakes apart
	// Number is the platform's ID for the student, or "". No two submissions of a class have the same.
	Number string
	// Team names the group whose work this is. Each member of a worksheet's team has all of the team's links.
	Team     string
	Line     int // of a list, from 1
	Row      int // of [Class.Table], from 1; 0 for a submission that has none
	Links    []string
	Programs []Program
	Unread   []UnreadFile
	Attempts int // how many the platform has kept, where it tells them apart; their links are all here
	Late     bool
	Empty    bool // nothing at all was handed in
	NeedsZip bool // the worksheet shows that something was handed in, but no link, and no zip has its folder
	Unlisted bool // it came beside a worksheet, which has no row for it
	// StrayCode says that there may be code where it cannot be run: in a document, a text or an unread file.
	StrayCode bool
	// FilesUnseen says that there is only the worksheet's row, which does not tell whether files were attached.
	FilesUnseen bool

	// What a worksheet's row has already.
	Grade, Feedback string // as they are written there; "" for none
	Locked          bool   // Moodle does not let the grade be changed
}

// UnreadFile is a student's file that could not be searched for links.
type UnreadFile struct {
	Name    string // as the student called it
	Problem error
}
