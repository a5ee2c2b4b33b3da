package submissions

import (
	"encoding/csv"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/spreadsheet"
	"robotworld/app/link/repair"
	"robotworld/engine"
)

// Table is the cells of a worksheet, a CSV file or a spreadsheet, kept so that it can go back as it came.
// Rows count from 1, as in [Submission.Row], and columns from 0.
type Table struct {
	Name       string // of its file; "" if it was pasted
	Separator  rune
	Rows       [][]string
	HeadingRow int // 0 for none; any rows above it are titles
	// InWindows1252 says that the file was Excel's plain CSV, which is not in UTF-8.
	InWindows1252 bool

	targets map[int]string // by row: the addresses behind a spreadsheet's words
}

// Clone returns a copy that can be changed.
func (t *Table) Clone() *Table {
	clone := *t
	clone.Rows = make([][]string, len(t.Rows))
	for i, cells := range t.Rows {
		clone.Rows[i] = slices.Clone(cells)
	}
	return &clone
}

// Set changes a cell. The text is written as it is, so the caller keeps it from being a formula.
func (t *Table) Set(row, column int, text string) {
	cells := t.Rows[row-1]
	cells = append(cells, make([]string, max(0, column+1-len(cells)))...)
	cells[column] = text
	t.Rows[row-1] = cells
}

// AddColumn adds an empty column after the longest row, and returns its place.
func (t *Table) AddColumn(heading string) (column int) {
	for _, cells := range t.Rows {
		column = max(column, len(cells))
	}
	for i := range t.Rows {
		t.Set(i+1, column, "")
	}
	if t.HeadingRow > 0 {
		t.Set(t.HeadingRow, column, heading)
	}
	return column
}

// AddedColumn begins the heading of each column that marking adds. With no headings, it is in the first row.
const AddedColumn = "RobotWorld:"

// Original returns a row's cells, up to those that an earlier round of marking has added.
func (t *Table) Original(row int) []string {
	cells := t.Rows[row-1]
	isAdded := func(heading string) bool { return strings.HasPrefix(heading, AddedColumn) }
	if added := slices.IndexFunc(t.Headings(), isAdded); added >= 0 {
		return cells[:min(added, len(cells))]
	}
	return cells
}

// Headings returns the row of headings, or else the first row.
func (t *Table) Headings() []string { return t.Rows[max(1, t.HeadingRow)-1] }

// CSV writes the table with its own separator, in UTF-8 or else in its own encoding.
func (t *Table) CSV() string {
	var file strings.Builder
	writer := csv.NewWriter(&file)
	writer.Comma = t.Separator
	_ = writer.WriteAll(t.Rows) // writing to memory cannot fail
	if !t.InWindows1252 {
		return spreadsheet.ByteOrderMark + file.String()
	}
	// The file may really be in another country's code page. Its cells then keep their bytes, and so their letters.
	// A letter of a new comment that the encoding lacks is written as HTML, which a platform's feedback is.
	text, _ := encoding.HTMLEscapeUnsupported(charmap.Windows1252.NewEncoder()).String(file.String())
	return text
}

// findHeadings takes the first row that is more than a title for the headings, if it is above all links.
func (t *Table) findHeadings() {
	most := 0
	for i, cells := range t.Rows {
		column := slices.IndexFunc(cells, isAnswer)
		if column >= 0 || t.targets[i+1] != "" {
			if t.HeadingRow > 0 && column >= len(t.Rows[t.HeadingRow-1]) {
				t.HeadingRow = 0
			}
			return
		}
		if filled := countFilled(cells); filled > most && (t.HeadingRow == 0 || most < len(cells)/2+1) {
			most = filled
			t.HeadingRow = i + 1
		}
	}
}

// isAnswer tells a student's link from one in a form's question.
func isAnswer(cell string) bool {
	isWork := func(link string) bool { return hasMoves(link) || assignment.FindHandIns(link) != nil }
	return startsWithLink(cell) || repair.HasLink(cell) && slices.ContainsFunc(linksIn(cell), isWork)
}

// class makes a submission of each row below the headings.
func (t *Table) class(pace engine.Pace) (Class, error) {
	class := Class{Source: PlainTable, Table: t}
	for i := t.HeadingRow; i < len(t.Rows); i++ {
		if err := pace(i, len(t.Rows)); err != nil {
			return Class{}, err
		}
		cells := t.Original(i + 1)
		if countFilled(cells) == 0 || t.HeadingRow > 0 && slices.Equal(cells, t.Original(t.HeadingRow)) {
			continue
		}
		student := Submission{Row: i + 1, Links: linksIn(t.targets[i+1])}
		var words []string
		for _, cell := range cells {
			links := linksIn(withoutTags(cell))
			student.Links = withLinks(student.Links, links)
			if links != nil {
				cell = wordsBeside(cell)
			}
			if cell = tidy(cell); cell != "" && !timeOfDay.MatchString(cell) && !slices.Contains(words, cell) {
				words = append(words, cell)
			}
		}
		student.Name = shortened(strings.Join(words, " · "))
		class.Students = append(class.Students, student)
	}
	return class, nil
}

// text returns the table as a line for each row.
func (t *Table) text() string {
	var lines strings.Builder
	for i, cells := range t.Rows {
		lines.WriteString(strings.Join(cells, "\t") + "\t" + t.targets[i+1] + "\n\n")
	}
	return lines.String()
}

func isFilled(cell string) bool { return strings.TrimSpace(cell) != "" }

func countFilled(cells []string) (n int) {
	for _, cell := range cells {
		if isFilled(cell) {
			n++
		}
	}
	return n
}

// cellAt returns a cell of a row, or "" if the row has no such column.
func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[column])
}
