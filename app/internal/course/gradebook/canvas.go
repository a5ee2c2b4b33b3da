package gradebook

import (
	"cmp"
	"strings"

	"robotworld/app/internal/course/spreadsheet"
)

func (b *Book) usualColumn() string { return cmp.Or(b.Class.Title, b.Sheet.Name, "RobotWorld") }

func (b *Book) canvasImport() Download {
	const advice = "In Canvas, open Grades and choose Import. It scales the percentages to the assignment’s points. " +
		"Its zip does not tell the grades that you gave there, so read the changes that it lists before it saves."
	return Download{Label: "Download grades for Canvas", Advice: advice, File: b.canvasFile, AsksColumn: true}
}

// canvasFile is matched by Canvas's own ID. It has no row without a grade, since an empty cell erases one.
func (b *Book) canvasFile() File {
	var file strings.Builder
	title := spreadsheet.Key(cmp.Or(strings.TrimSpace(b.Column), b.usualColumn()))
	file.WriteString(spreadsheet.Line("Student", "ID", "SIS User ID", "SIS Login ID", "Section", title))
	for row, marked := range b.Sheet.Rows {
		if grade := b.Grade(row).Text(); grade != "" && marked.Submission.Number != "" {
			name := spreadsheet.Key(marked.Name)
			file.WriteString(spreadsheet.Line(name, marked.Submission.Number, "", "", "", grade+"%"))
		}
	}
	return File{"robotworld-canvas.csv", file.String()}
}
