package rogue

import "strings"

// Stats returns the status line as one text.
func (o Observation) Stats() string {
	var parts []string
	for _, stat := range o.StatusLine() {
		parts = append(parts, stat.Text)
	}
	return strings.Join(parts, " ")
}
