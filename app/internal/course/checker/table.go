package checker

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/reading"
	"robotworld/app/internal/share"
	"robotworld/app/view"
	"robotworld/engine"
)

// pageRows is the most rows that show at a time. Any real class fits, and a longer list takes no more memory.
const pageRows = 4000

// table shows a sheet's rows.
type table struct {
	share share.Sharer
	book  *gradebook.Book

	onlyNoted bool
	rows      []int        // those that pass the filter
	unlisted  map[int]bool // those that have kept a place while they were waiting, and then not passed it
	first     int          // of the page, in rows
	roster    *view.Roster

	last     view.Typed
	refusals map[place]string // of the inputs that hold a bad value
}

// place is an input of the table.
type place struct {
	row  int // of the sheet
	hook string
}

func newTable(sharer share.Sharer, book *gradebook.Book) *table {
	t := &table{share: sharer, book: book}
	t.filter(false)
	return t
}

func (t *table) filter(onlyNoted bool) {
	t.onlyNoted = onlyNoted
	t.rows = nil
	t.unlisted = map[int]bool{}
	for row := range t.book.Sheet.Rows {
		if !onlyNoted || t.hasNote(row) || t.book.Sheet.Rows[row].Waiting {
			t.rows = append(t.rows, row)
		}
	}
	t.turnTo(0)
}

func (t *table) hasNote(row int) bool {
	notes, remarks := t.book.Notes(row)
	return len(notes)+len(remarks) > 0
}

// redraw shows the same rows anew.
func (t *table) redraw() { t.turnTo(t.first) }

// arrive applies the filter to a row that has been waiting.
func (t *table) arrive(row int) { t.unlisted[row] = t.onlyNoted }

// rowOrGap keeps the place of a row that does not show yet, so that it can arrive while the teacher types.
func (t *table) rowOrGap(row int) view.RosterRow {
	if t.book.Sheet.Rows[row].Waiting || t.unlisted[row] {
		return view.RosterRow{}
	}
	return t.row(row)
}

// refresh shows what has changed in a row of the sheet. Typing in the table goes on.
func (t *table) refresh(row int) {
	t.unlisted[row] = t.unlisted[row] && !t.hasNote(row)
	at, isListed := slices.BinarySearch(t.rows, row)
	switch {
	case isListed && t.first <= at && at < t.first+t.roster.Len:
		t.roster.Changed = append(t.roster.Changed, at-t.first)
	case !isListed && t.hasNote(row):
		t.rows = slices.Insert(t.rows, at, row)
		t.redraw()
	}
}

func (t *table) turnTo(first int) {
	page := t.rows[first:min(first+pageRows, len(t.rows))]
	t.first = first
	t.last = view.Typed{}
	t.refusals = map[place]string{}
	t.roster = &view.Roster{
		Headings: t.headings(), Len: len(page),
		Row:     func(i int) view.RosterRow { return t.rowOrGap(page[i]) },
		OnInput: func(typed view.Typed) { t.enter(page[typed.Row], typed) },
		OnPress: func(row, column int) { t.open(page[row], column) },
	}
}

// enter takes what the teacher has typed in a row of the sheet.
func (t *table) enter(row int, typed view.Typed) {
	goesOn := typed.ByKey && t.last.ByKey && typed.Row == t.last.Row && typed.Hook == t.last.Hook
	t.last = typed
	take := t.book.Overrule
	if typed.Hook == commentHook {
		take = t.book.Comment
	}
	delete(t.refusals, place{row, typed.Hook})
	if err := take(row, typed.Value, goesOn); err != nil {
		t.refusals[place{row, typed.Hook}] = engine.Sentence(err.Error())
	}
}

func (t *table) hint() string {
	switch {
	case t.book.Sheet.HasCode() && t.book.Class.Blind:
		return "Choose a result to open it. " + reading.BlindWarning
	case t.book.Sheet.HasCode():
		return "Choose a name to read the code, or a result to see how it came about."
	case t.share.Site.Sandboxed:
		return "Choose a result to see its replay, and then Check results to come back."
	default:
		return "Choose a result to see its replay in a new tab."
	}
}

func (t *table) view(rosters view.Rosters) view.Part {
	filter := view.Check{Label: "Only rows with a note", Checked: t.onlyNoted, OnChange: t.filter}
	return view.Panel{Class: "marks", Label: "Results", Parts: []view.Part{
		view.Row(filter, view.Soft(t.hint()), t.pager()),
		rosters.DrawRoster(t.roster),
	}}
}

func (t *table) pager() view.Part {
	if len(t.rows) <= pageRows {
		return nil
	}
	turn := func(icon, label string, to int) view.Command {
		button := view.IconButton(icon+"-rows", icon, label, func() { t.turnTo(to) })
		button.Disabled = to < 0 || to >= len(t.rows)
		return button
	}
	shown := fmt.Sprintf("Rows %d to %d of %d", t.first+1, t.first+t.roster.Len, len(t.rows))
	return view.NewBox("pager",
		turn("previous", "Earlier rows", t.first-pageRows),
		view.Text{Text: shown, Live: true},
		turn("next", "Later rows", t.first+pageRows))
}
