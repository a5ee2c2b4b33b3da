package submissions

import (
	"encoding/csv"
	"slices"
	"strings"

	"robotworld/app/internal/course/spreadsheet"
)

// Table is the cells of a worksheet, a CSV file or a spreadsheet, kept so that it can go back as it came.
// Rows count from 1, as in [Submission.Row], and columns from 0.
type Table struct {
	Name        string // of its file; "" if it was pasted
	Separator   rune
	Rows        [][]string
	HasHeadings bool // in its first row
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
	if t.HasHeadings {
		t.Set(1, column, heading)
	}
	return column
}

// CSV writes the table in UTF-8, with its own separator.
func (t *Table) CSV() string {
	var file strings.Builder
	file.WriteString(spreadsheet.ByteOrderMark)
	writer := csv.NewWriter(&file)
	writer.Comma = t.Separator
	_ = writer.WriteAll(t.Rows) // writing to memory cannot fail
	return file.String()
}
