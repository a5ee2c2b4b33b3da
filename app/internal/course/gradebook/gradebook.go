// Package gradebook writes a class's grades in the form that its platform takes back.
// A student with no grade gets an empty cell, never a zero.
package gradebook

import (
	"cmp"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/spreadsheet"
	"robotworld/app/internal/course/submissions"
)

// Book is a marked class, on its way back to where it came from.
type Book struct {
	Class submissions.Class
	Sheet *marking.Sheet
	// Points is the maximum grade on the platform. A zip does not tell it; a worksheet does, and needs none.
	Points float64
}

// File is something to download.
type File struct{ Name, Data string }

// FillsWorksheet reports whether the grades go into Moodle's own worksheet.
func (b Book) FillsWorksheet() bool { return b.Class.Worksheet != nil && b.Class.Worksheet.Maximum > 0 }

// NeedsPoints reports whether [Book.Points] decides the grades.
func (b Book) NeedsPoints() bool {
	return b.Class.Source == submissions.MoodleZip || b.Class.Source == submissions.CanvasZip
}

// ForPlatform returns the file that the class's platform takes, or else [Book.Plain].
func (b Book) ForPlatform() File {
	switch {
	case b.FillsWorksheet():
		return b.worksheet()
	case b.Class.Source == submissions.MoodleZip:
		return b.moodleImport()
	case b.Class.Source == submissions.CanvasZip:
		return b.canvasImport()
	default:
		return b.Plain()
	}
}

// outOf returns a row's grade out of a maximum, to two decimals, or "".
func (b Book) outOf(row marking.StudentRow, maximum float64) string {
	if !row.Graded() {
		return ""
	}
	// The row's own grade is rounded already, so it cannot be scaled.
	return assignment.FormatGrade(assignment.GradeOf(b.Sheet.Tasks, row.Marks, maximum))
}

func (b Book) worksheet() File {
	w := b.Class.Worksheet
	table := b.Class.Table.Clone()
	for i, student := range b.Class.Students {
		grade := b.outOf(b.Sheet.Rows[i], w.Maximum)
		if w.DecimalComma {
			grade = strings.Replace(grade, ".", ",", 1)
		}
		if grade != "" && student.Row > 0 {
			table.Set(student.Row, w.GradeColumn, grade)
		}
	}
	return File{cmp.Or(table.Name, "robotworld-worksheet.csv"), table.CSV()}
}

// moodleImport has the columns that Moodle needs of an uploaded worksheet, in
// English. For its gradebook's import, which never goes by name, it has the ID too.
func (b Book) moodleImport() File {
	var file strings.Builder
	headings := []string{"Full name", "Identifier", "Student ID", "Grade", "Maximum grade", "Last modified (grade)"}
	file.WriteString(spreadsheet.ByteOrderMark + spreadsheet.Line(headings...))
	maximum := assignment.FormatGrade(b.Points)
	for _, row := range b.Sheet.Rows {
		identifier := ""
		if row.Number != "" {
			identifier = "Participant " + row.Number
		}
		name := spreadsheet.Text(row.Name)
		grade := b.outOf(row, b.Points)
		file.WriteString(spreadsheet.Line(name, identifier, spreadsheet.Key(row.ID), grade, maximum, "-"))
	}
	return File{"robotworld-moodle.csv", file.String()}
}

// canvasImport is matched by Canvas's own ID, which is in the name of each file.
func (b Book) canvasImport() File {
	var file strings.Builder
	title := cmp.Or(b.Sheet.Name, b.Class.Title, "RobotWorld")
	headings := []string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", spreadsheet.Key(title)}
	file.WriteString(spreadsheet.Line(headings...))
	for _, row := range b.Sheet.Rows {
		file.WriteString(spreadsheet.Line(spreadsheet.Text(row.Name), row.Number, "", "", "", b.outOf(row, b.Points)))
	}
	return File{"robotworld-canvas.csv", file.String()}
}
