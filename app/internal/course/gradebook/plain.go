package gradebook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/spreadsheet"
	"robotworld/app/internal/course/submissions"
)

// Plain returns the grades out of 100 for a spreadsheet. A task's column has its
// weight where it is done and otherwise 0, so that the spreadsheet can add them up.
func (b Book) Plain() File {
	return File{"robotworld-grades.csv", b.table(b.perTask("Task #"), func(row marking.Row) (cells []string) {
		for i, mark := range row.Marks {
			earned := 0
			if mark.Done {
				earned = b.Sheet.Tasks[i].Weight
			}
			cells = append(cells, strconv.Itoa(earned))
		}
		return cells
	})}
}

// Record returns the table as it shows, to keep. site is the address that the replays get.
func (b Book) Record(site string) File {
	const name = "robotworld-results.csv"
	if b.Sheet.Single {
		return File{name, b.table(append(marking.FactHeadings(), "Link"), func(row marking.Row) []string {
			return append(b.Sheet.Facts(row), spreadsheet.Text(row.Marks[0].Game.Link))
		})}
	}
	return File{name, b.table(b.perTask("Task #", "Replay #"), func(row marking.Row) (cells []string) {
		for _, mark := range row.Marks {
			replay := ""
			if mark.Replay != "" {
				replay = site + "#" + mark.Replay
			}
			cells = append(cells, mark.Text(), replay)
		}
		return cells
	})}
}

// perTask repeats headings for each task, with its number in place of #.
func (b Book) perTask(forms ...string) (headings []string) {
	for _, task := range b.Sheet.Tasks {
		for _, form := range forms {
			headings = append(headings, strings.Replace(form, "#", strconv.Itoa(task.Number), 1))
		}
	}
	return headings
}

// table writes a line for each student, with some columns between the ID and the notes. marks gives those for a row with a grade.
// The name comes first, where its quotes hold whatever the separator.
func (b Book) table(headings []string, marks func(marking.Row) []string) string {
	var file strings.Builder
	file.WriteString(spreadsheet.Mark + spreadsheet.Line(slices.Concat([]string{"Name", "Grade", "Student ID"}, headings, []string{"Notes"})...))
	for _, row := range b.Sheet.Rows {
		id, notes, middle := row.ID, strings.Join(row.Notes, " "), make([]string, len(headings))
		if b.Class.Source == submissions.List {
			id = cmp.Or(id, row.Number)
		}
		if row.Late {
			notes = strings.TrimSpace("Late. " + notes)
		}
		if row.Graded() {
			middle = marks(row)
		}
		first := []string{spreadsheet.Text(row.Name), b.outOf(row, 100), spreadsheet.Text(id)}
		file.WriteString(spreadsheet.Line(slices.Concat(first, middle, []string{spreadsheet.Text(notes)})...))
	}
	return file.String()
}
