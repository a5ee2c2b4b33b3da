// Package spreadsheet writes CSV in which a user's text stays text, whether the
// program that opens it splits the cells at commas, semicolons or tabs.
package spreadsheet

import (
	"encoding/csv"
	"strings"
)

// ByteOrderMark goes before a file that is meant for Excel, which misreads accents without it.
const ByteOrderMark = "\ufeff"

const (
	separators   = ",;\t\r\n"
	formulaSigns = "=+-@"
)

// Line returns cells as a line of CSV.
//
// A spreadsheet may split it at another separator than the comma, so what follows one is kept from being a formula.
func Line(cells ...string) string {
	var safe []string
	for _, cell := range cells {
		safe = append(safe, withoutFormulas(cell))
	}
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.UseCRLF = true
	_ = writer.WriteAll([][]string{safe}) // writing to memory cannot fail
	return line.String()
}

func withoutFormulas(cell string) string {
	if !strings.ContainsAny(cell, separators) {
		return cell
	}
	var safe strings.Builder
	beginsPiece := false
	for _, r := range cell {
		if beginsPiece && strings.ContainsRune(formulaSigns, r) {
			safe.WriteByte('\'')
		}
		beginsPiece = strings.ContainsRune(separators, r) || beginsPiece && (r == ' ' || r == '"')
		safe.WriteRune(r)
	}
	return safe.String()
}

// Key puts an apostrophe before a formula. Any other cell stays as it is, so that a platform can match it.
func Key(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), formulaSigns) == 0 {
		return "'" + cell
	}
	return cell
}
