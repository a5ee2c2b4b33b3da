// Package spreadsheet writes CSV in which a user's text stays text, whether the
// program that opens it splits the cells at commas, semicolons or tabs.
package spreadsheet

import (
	"strings"
	"unicode"
)

// ByteOrderMark goes before a file that is meant for Excel, which misreads accents without it.
const ByteOrderMark = "\ufeff"

const (
	separators   = ",;\t\r\n"
	formulaSigns = "=+-@"
)

// Line returns cells as a line of CSV.
//
// With another separator than the comma, a spreadsheet respects only the quotes
// that open the line. So in later cells, what follows a separator is kept from being a formula.
func Line(cells ...string) string {
	var line strings.Builder
	for i, cell := range cells {
		if i > 0 {
			line.WriteByte(',')
			cell = withoutFormulas(cell)
		}
		if strings.ContainsAny(cell, separators+`"`) {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		line.WriteString(cell)
	}
	return line.String() + "\r\n"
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

// Text puts an apostrophe before what a spreadsheet would take for a formula,
// a number or a date: anything that does not begin with a letter.
func Text(cell string) string {
	if strings.IndexFunc(cell, unicode.IsLetter) == 0 || cell == "" {
		return cell
	}
	return "'" + cell
}

// Key is [Text] for a cell that a platform must match exactly. It changes only a formula.
func Key(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), formulaSigns) == 0 {
		return "'" + cell
	}
	return cell
}
