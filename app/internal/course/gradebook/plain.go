package gradebook

import (
	"cmp"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/spreadsheet"
	"robotworld/app/internal/course/submissions"
)

// column is one of those between a student's ID and the notes. cell is asked only for a student with a grade.
type column struct {
	heading string
	cell    func(marks []assignment.Mark) string
}

// Plain returns the grades out of 100 for a spreadsheet. A task's column has its
// weight where it is done and otherwise 0, so that the spreadsheet can add them up.
func (b Book) Plain() File {
	var columns []column
	for i, task := range b.Sheet.Tasks {
		earned := func(marks []assignment.Mark) string {
			if marks[i].Done {
				return strconv.Itoa(task.Weight)
			}
			return "0"
		}
		columns = append(columns, column{"Task " + strconv.Itoa(task.Number), earned})
	}
	return File{"robotworld-grades.csv", b.table(columns)}
}

// Record returns the table as it shows, to keep. site is the address that the replays get.
func (b Book) Record(site string) File {
	const name = "robotworld-results.csv"
	if b.Sheet.Single {
		return File{name, b.table(b.factColumns())}
	}
	return File{name, b.table(b.taskColumns(site))}
}

func (b Book) factColumns() (columns []column) {
	for _, fact := range b.Sheet.Facts() {
		cell := func(marks []assignment.Mark) string { return fact.Of(marks[0]) }
		columns = append(columns, column{fact.Heading, cell})
	}
	link := func(marks []assignment.Mark) string { return spreadsheet.Text(marks[0].Link) }
	return append(columns, column{"Link", link})
}

func (b Book) taskColumns(site string) (columns []column) {
	for i, task := range b.Sheet.Tasks {
		text := func(marks []assignment.Mark) string { return marks[i].Text() }
		replay := func(marks []assignment.Mark) string {
			if marks[i].Game == nil {
				return ""
			}
			return site + "#" + marks[i].Game.String()
		}
		number := strconv.Itoa(task.Number)
		columns = append(columns, column{"Task " + number, text}, column{"Replay " + number, replay})
	}
	return columns
}

// table writes a line for each student. The name comes first, where its quotes hold whatever the separator.
func (b Book) table(columns []column) string {
	headings := []string{"Name", "Grade", "Student ID"}
	for _, c := range columns {
		headings = append(headings, c.heading)
	}
	var file strings.Builder
	file.WriteString(spreadsheet.ByteOrderMark + spreadsheet.Line(append(headings, "Notes")...))
	for _, row := range b.Sheet.Rows {
		file.WriteString(spreadsheet.Line(b.cells(row, columns)...))
	}
	return file.String()
}

func (b Book) cells(row marking.StudentRow, columns []column) []string {
	id := row.ID
	if b.Class.Source == submissions.List {
		id = cmp.Or(id, row.Number)
	}
	cells := []string{spreadsheet.Text(row.Name), b.outOf(row, assignment.FullGrade), spreadsheet.Text(id)}
	for _, c := range columns {
		cell := ""
		if row.Graded() {
			cell = c.cell(row.Marks)
		}
		cells = append(cells, cell)
	}
	notes := strings.Join(row.Notes, " ")
	if row.Late {
		notes = strings.TrimSpace("Late. " + notes)
	}
	return append(cells, spreadsheet.Text(notes))
}
