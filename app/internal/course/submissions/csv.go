package submissions

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"robotworld/app/link/repair"
	"robotworld/engine"
)

var errNotUTF8 = errors.New("the table is in an unknown encoding, so its accents would change on the way back; " +
	"save it as “CSV UTF-8” or as xlsx")

// readCSV reads text as a table. Along with an error, it returns the rows before the fault.
func readCSV(text string, pace engine.Pace) (*Table, error) {
	if first, rest, _ := strings.Cut(text, "\n"); strings.HasPrefix(first, "sep=") { // a hint for Excel
		text = rest
	}
	table := &Table{Separator: findSeparator(text)}
	defer table.findHeadings()
	reader := newCSVReader(text, table.Separator)
	for width := 0; ; {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if err != nil { // with lazy quotes, that is the end
			return table, nil
		}
		width = max(width, len(cells))
		if width*(len(table.Rows)+1) > MaxCells {
			return table, errTooManyCells
		}
		if hasOpenQuote(text[start:reader.InputOffset()], table.Separator) {
			line, _ := reader.FieldPos(0)
			return table, fmt.Errorf("the row on line %d has a quote that is never closed, or is cut short", line)
		}
		table.Rows = append(table.Rows, cells)
		if err := pace(int(start), len(text)); err != nil {
			return table, err
		}
	}
}

// newCSVReader allows for tables that were typed by hand.
func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	return reader
}

// hasOpenQuote reports whether a row has run on to the end of the file, or over the rows of other students.
func hasOpenQuote(row string, separator rune) bool {
	if !strings.Contains(row, `"`) {
		return false
	}
	strict := newCSVReader(row, separator)
	strict.LazyQuotes = false
	_, err := strict.Read()
	hasLines := strings.Contains(strings.Trim(row, "\n"), "\n")
	return err != nil && hasLines || errors.Is(err, csv.ErrQuote) && strings.Count(row, `"`)%2 == 1
}

// findSeparator returns the separator that gives most of the first rows the same number of cells.
func findSeparator(text string) rune {
	const sampleRows, sampleBytes = 20, 1 << 20
	best := ','
	var bestRows, bestWidth int
	for _, separator := range "\t;," {
		reader := newCSVReader(text[:min(len(text), sampleBytes)], separator)
		rowsByWidth := map[int]int{}
		for range sampleRows {
			cells, err := reader.Read()
			if errors.Is(err, io.EOF) {
				break
			}
			width := len(cells)
			rowsByWidth[width]++
			if rows := rowsByWidth[width]; width > 1 && (rows > bestRows || rows == bestRows && width > bestWidth) {
				best, bestRows, bestWidth = separator, rows, width
			}
		}
	}
	return best
}

// isRegular tells a pasted table from lines that happen to have commas: it has headings, and its links are in columns.
func (t *Table) isRegular() bool {
	if t.HeadingRow == 0 {
		return false
	}
	width := len(t.Rows[t.HeadingRow-1])
	hasLinkCell := false
	for _, cells := range t.Rows[t.HeadingRow:] {
		hasLink := slices.ContainsFunc(cells, repair.HasLink)
		if len(cells) != width && (hasLink || len(cells) == 1 && hasLinkCell) { // or it is the rest of a wrapped link
			return false
		}
		hasLinkCell = hasLinkCell || slices.ContainsFunc(cells, startsWithLink)
	}
	return hasLinkCell && width > 1
}

func startsWithLink(cell string) bool {
	return repair.HasLink(repair.FirstWord(strings.TrimSpace(cell)))
}

// readTable reads a worksheet or a plain table. Either goes back, so every cell must be readable.
func readTable(t *Table, pace engine.Pace) (Class, error) {
	for _, cells := range t.Rows {
		if t.InWindows1252 && strings.ContainsRune(strings.Join(cells, " "), utf8.RuneError) {
			return Class{}, errNotUTF8
		}
	}
	if isWorksheet(t) {
		return readWorksheet(t, pace)
	}
	class, err := t.class(pace)
	if t.HeadingRow > 0 && hasParticipants(t.Rows[t.HeadingRow:]) && len(t.Rows[t.HeadingRow-1]) >= fewestColumns {
		class.Notes = append(class.Notes, changedColumnsNote)
	}
	return class, err
}
