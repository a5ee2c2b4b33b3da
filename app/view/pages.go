package view

import "fmt"

// pageLength is how many more rows a [PagedList] shows at a time.
const pageLength = 200

// PagedList is a list, newest first, that may be too long to show at once. A row is made only when it is shown.
type PagedList struct {
	Len int
	Row func(i int) Part
	// OnMore is told when more rows have been asked for. It may be nil.
	OnMore func()

	rows  []Part
	older int // how many times that was
}

// Shown returns the number of rows that are shown.
func (l *PagedList) Shown() int { return min(l.Len, (l.older+1)*pageLength) }

// Refresh makes a row anew.
func (l *PagedList) Refresh(i int) {
	if i < len(l.rows) {
		l.rows[i] = l.Row(i)
	}
}

// Parts returns the rows that are shown, and a button for the others.
func (l *PagedList) Parts() []Part {
	for len(l.rows) < l.Shown() {
		l.rows = append(l.rows, l.Row(len(l.rows)))
	}
	parts := append([]Part{}, l.rows...)
	if hidden := l.Len - len(l.rows); hidden > 0 {
		label := fmt.Sprintf("Show older ones (%d)", hidden)
		parts = append(parts, Command{Action: "older", Label: label, Run: l.showMore})
	}
	return parts
}

func (l *PagedList) showMore() {
	l.older++
	if l.OnMore != nil {
		l.OnMore()
	}
}
