package spreadsheet

import (
	"strings"
	"unicode"
)

// Added returns text for a new cell of somebody's table. No part of it is a formula, whatever the separator.
func Added(cell string) string { return withoutFormulas(Key(cell)) }

// AsItCame returns a cell of somebody's table for the way back. Only one that a spreadsheet could run
// is changed. With no letter, a cell such as "-5" or "+47 123" can call nothing.
func AsItCame(cell string) string {
	if strings.ContainsFunc(cell, unicode.IsLetter) || strings.HasPrefix(strings.TrimSpace(cell), "=") {
		return Key(cell)
	}
	return cell
}
