package gradebook

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/spreadsheet"
	"robotworld/app/internal/course/submissions"
)

// column is a column of a CSV file.
type column struct {
	heading string
	cell    func(row int) string
}

// ofMark returns a column that tells of one task. Its cell is empty in a row with no marks.
func (b *Book) ofMark(heading string, task int, cell func(marking.Mark) string) column {
	return column{heading, func(row int) string {
		if marks := b.Sheet.Rows[row].Marks; marks != nil {
			return cell(marks[task])
		}
		return ""
	}}
}

// around puts the grade and the IDs before some columns, and the teacher's comment and the notes after them.
func (b *Book) around(middle []column) []column {
	columns := []column{{"Grade (out of 100)", func(row int) string { return b.Grade(row).Text() }}}
	if !b.Class.Blind {
		columns = append(columns, column{"Student ID", func(row int) string { return b.Sheet.Rows[row].ID }})
	}
	if slices.ContainsFunc(b.Sheet.Rows, func(row marking.StudentRow) bool { return row.Submission.Number != "" }) {
		number := func(row int) string { return b.Sheet.Rows[row].Submission.Number }
		columns = append(columns, column{"ID on the platform", number})
	}
	columns = append(columns, middle...)
	if b.Sheet.HasCode() {
		columns = append(columns, column{"Feedback", b.feedbackCell})
	}
	comment := column{"Your comment", func(row int) string { return b.Grade(row).Comment }}
	return append(columns, comment, column{"Notes", b.notesCell})
}

func (b *Book) feedbackCell(row int) string {
	if !b.Sheet.Rows[row].HasWork {
		return ""
	}
	return b.whatCounted(row, b.Grade(row).IsEarned())
}

func (b *Book) notesCell(row int) string {
	notes, remarks := b.Notes(row)
	if g := b.Grade(row); !g.IsEarned() && g.Earned != "" {
		remarks = append(remarks, "The work earns "+g.Earned+".")
	}
	if b.Design.IsLacking(row) {
		remarks = append(remarks, "The design has no points yet.")
	}
	return strings.Join(slices.Concat(notes, remarks), " ")
}

// pointColumns have a task's weight where it is done and otherwise 0, so that a spreadsheet can add them up.
func (b *Book) pointColumns() (columns []column) {
	for i, task := range b.Sheet.Tasks {
		points := func(row int) string {
			switch marked := b.Sheet.Rows[row]; {
			case !marked.HasWork:
				return ""
			case marked.Marks[i].Done:
				return strconv.Itoa(task.Weight)
			default:
				return "0"
			}
		}
		columns = append(columns, column{fmt.Sprintf("Task %d (out of %d)", task.Number, task.Weight), points})
	}
	if weight := b.Design.Weight(); weight > 0 {
		points := func(row int) string {
			if b.Design.Points(row) == "" {
				return ""
			}
			return assignment.FormatGrade(round(b.Design.share(row)))
		}
		columns = append(columns, column{fmt.Sprintf("Design (out of %d)", weight), points})
	}
	return columns
}

func (b *Book) plain(advice string) Download {
	file := func() File { return File{"robotworld-grades.csv", b.csv(b.pointColumns())} }
	return Download{Label: "Download grades as CSV", Advice: advice, File: file}
}

// Record returns the table as it shows, to keep. site is the address that the replays get.
func (b *Book) Record(site string) File {
	const name = "robotworld-results.csv"
	if b.Sheet.Single {
		return File{name, b.csv(b.factColumns())}
	}
	return File{name, b.csv(b.taskColumns(site))}
}

func (b *Book) factColumns() (columns []column) {
	for _, fact := range b.Sheet.Facts() {
		columns = append(columns, b.ofMark(fact.Heading, 0, fact.Of))
	}
	return append(columns, b.ofMark("Link", 0, func(mark marking.Mark) string { return mark.Link }))
}

func (b *Book) taskColumns(site string) (columns []column) {
	replay := func(mark marking.Mark) string {
		if mark.Game == nil {
			return ""
		}
		return site + "#" + mark.Game.String()
	}
	failure := func(mark marking.Mark) string {
		if !mark.Code.HasFailed() {
			return ""
		}
		return b.failures().tell(mark.Code)
	}
	for i, task := range b.Sheet.Tasks {
		number := strconv.Itoa(task.Number)
		details := b.ofMark("Replay "+number, i, replay)
		if task.IsCode() {
			details = b.ofMark("Failure "+number, i, failure)
		}
		columns = append(columns, b.ofMark("Task "+number, i, marking.Mark.Text), details)
	}
	if b.Design.Weight() > 0 {
		columns = append(columns, column{"Design (out of 100)", b.Design.Points})
	}
	return columns
}

// csv writes a line for each student. The name comes first, where its quotes hold whatever the separator.
func (b *Book) csv(middle []column) string {
	name := column{"Name", func(row int) string { return b.Sheet.Rows[row].Name }}
	columns := append([]column{name}, b.around(middle)...)
	cells := make([]string, len(columns))
	for i, c := range columns {
		cells[i] = c.heading
	}
	var file strings.Builder
	file.WriteString(spreadsheet.ByteOrderMark + spreadsheet.Line(cells...))
	for row, marked := range b.Sheet.Rows {
		if marked.Waiting {
			continue
		}
		for i, c := range columns {
			cells[i] = spreadsheet.Key(c.cell(row))
		}
		file.WriteString(spreadsheet.Line(cells...))
	}
	return file.String()
}

func (b *Book) ownTable() Download {
	const advice = "Your table comes back row for row, with columns added for the grade out of 100 and for each task."
	return Download{Label: "Download your table with grades", Advice: advice, File: b.withColumnsAdded}
}

// withColumnsAdded leaves the columns of an earlier round alone, since the teacher may have changed them.
func (b *Book) withColumnsAdded() File {
	table := b.Class.Table.Clone()
	for _, cells := range table.Rows {
		for i, cell := range cells {
			cells[i] = spreadsheet.AsItCame(cell)
		}
	}
	for _, c := range b.around(b.pointColumns()) {
		heading := unusedHeading(table, submissions.AddedColumn+" "+c.heading)
		if table.HeadingRow == 0 { // then each row says what the next cell is
			label := table.AddColumn(heading)
			for i := range table.Rows {
				table.Set(i+1, label, heading)
			}
		}
		added := table.AddColumn(heading)
		for row, marked := range b.Sheet.Rows {
			if marked.Submission.Row > 0 && !marked.Waiting {
				table.Set(marked.Submission.Row, added, spreadsheet.Added(c.cell(row)))
			}
		}
	}
	return File{csvName(cmp.Or(table.Name, "robotworld-grades.csv")), table.CSV()}
}

func unusedHeading(table *submissions.Table, heading string) string {
	unused := heading
	for round := 2; slices.Contains(table.Headings(), unused); round++ {
		unused = fmt.Sprintf("%s, round %d", heading, round)
	}
	return unused
}

func csvName(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) + ".csv" }
