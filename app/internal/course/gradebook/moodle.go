package gradebook

import (
	"cmp"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/spreadsheet"
	"robotworld/app/internal/course/submissions"
)

// worksheetMaximum is 0 where there is no worksheet, or it is graded on a scale of words.
func (b *Book) worksheetMaximum() float64 {
	if b.Class.Worksheet == nil {
		return 0
	}
	return b.Class.Worksheet.Maximum
}

// hasOnPlatform reports whether a row's cell, in a worksheet that can be filled in, has a grade already.
func (b *Book) hasOnPlatform(row int) bool {
	return b.worksheetMaximum() > 0 && b.Sheet.Rows[row].Submission.Grade != ""
}

// onPlatform returns that grade out of 100.
func (b *Book) onPlatform(row int) (percent float64, isNumber bool) {
	points, isNumber := submissions.ReadNumber(b.Sheet.Rows[row].Submission.Grade)
	if !isNumber || !b.hasOnPlatform(row) {
		return 0, false
	}
	return fullGrade * points / b.worksheetMaximum(), true
}

// newGrade returns what goes into a row's cell of the worksheet, or "" if the cell stays as it is.
func (b *Book) newGrade(row int) string {
	grade := b.outOf(row, b.worksheetMaximum())
	points, isNumber := submissions.ReadNumber(b.Sheet.Rows[row].Submission.Grade)
	if b.Grade(row).Origin == FromPlatform || isNumber && points == numberOf(grade) {
		return ""
	}
	if b.Class.Worksheet.DecimalComma {
		return strings.Replace(grade, ".", ",", 1)
	}
	return grade
}

func (b *Book) worksheet() Download {
	advice := "The worksheet gets the grades out of " + assignment.FormatGrade(b.worksheetMaximum()) +
		". In Moodle, choose Upload grading worksheet"
	if name, isUnusual := map[rune]string{';': "Semicolon", '\t': "Tab"}[b.Class.Table.Separator]; isUnusual {
		advice += ", and there the separator " + name
	}
	advice += "."
	if b.Class.Table.InWindows1252 {
		advice += " It is not in UTF-8, so choose the encoding that Excel has saved it in, such as WINDOWS-1252."
	}
	if b.Class.Worksheet.FeedbackColumn < 0 {
		advice += " It has no column for feedback: switch Feedback comments on in the assignment’s settings."
	}
	return Download{Label: "Download the filled worksheet", Advice: advice, File: b.filledWorksheet}
}

func (b *Book) filledWorksheet() File {
	columns := b.Class.Worksheet
	table := b.Class.Table.Clone()
	for row, marked := range b.Sheet.Rows {
		place := marked.Submission.Row
		if place == 0 || marked.Waiting {
			continue
		}
		if grade := b.newGrade(row); grade != "" {
			table.Set(place, columns.GradeColumn, grade)
		}
		if feedback := b.feedback(row); columns.FeedbackColumn >= 0 && feedback != marked.Submission.Feedback {
			table.Set(place, columns.FeedbackColumn, feedback)
		}
	}
	return File{csvName(cmp.Or(table.Name, "robotworld-worksheet.csv")), table.CSV()}
}

func (b *Book) moodleImport() Download {
	const advice = "Moodle never matches grades by name. " +
		"The sure way back is to add the grading worksheet here, and upload it filled in. " +
		"Without it, a site in English takes this download under Upload grading worksheet, " +
		"unless students hand in as groups."
	return Download{Label: "Download grades for Moodle", Advice: advice, File: b.madeUpWorksheet, AsksPoints: true}
}

// madeUpWorksheet has the columns that Moodle needs of a worksheet, in English. It has none for
// feedback, which would replace what the teacher has written there. For the gradebook's import it has the ID too.
func (b *Book) madeUpWorksheet() File {
	var file strings.Builder
	headings := []string{"Full name", "Identifier", "Student ID", "Grade", "Maximum grade", "Last modified (grade)"}
	file.WriteString(spreadsheet.ByteOrderMark + spreadsheet.Line(headings...))
	maximum := assignment.FormatGrade(b.Points)
	for row, marked := range b.Sheet.Rows {
		if grade := b.outOf(row, b.Points); grade != "" && marked.Submission.Number != "" {
			name := spreadsheet.Key(marked.Name)
			identifier := "Participant " + marked.Submission.Number
			file.WriteString(spreadsheet.Line(name, identifier, spreadsheet.Key(marked.ID), grade, maximum, "-"))
		}
	}
	return File{"robotworld-moodle.csv", file.String()}
}
