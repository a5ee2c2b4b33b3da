package checker

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/share"
	"robotworld/app/view"
	"robotworld/engine"
)

// pageRows is the most rows that show at a time. Any real class fits, and a longer list takes no more memory.
const pageRows = 4000

// table shows a sheet's rows.
type table struct {
	site  share.Site
	sheet *marking.Sheet

	onlyNoted bool
	rows      []int // those that pass the filter
	first     int   // of the page, in rows
	roster    *view.Roster
}

func newTable(site share.Site, sheet *marking.Sheet) *table {
	t := &table{site: site, sheet: sheet}
	t.filter(false)
	return t
}

func (t *table) filter(onlyNoted bool) {
	t.onlyNoted = onlyNoted
	t.rows = nil
	for i, row := range t.sheet.Rows {
		if !onlyNoted || len(row.Notes) > 0 {
			t.rows = append(t.rows, i)
		}
	}
	t.turnTo(0)
}

func (t *table) turnTo(first int) {
	page := t.rows[first:min(first+pageRows, len(t.rows))]
	t.first = first
	row := func(i int) view.RosterRow { return t.row(t.sheet.Rows[page[i]]) }
	t.roster = &view.Roster{Headings: t.headings(), Len: len(page), Row: row}
}

func (t *table) view() view.Part {
	hint := "Choose a result to see its replay in a new tab."
	if t.site.Sandboxed {
		hint = "Choose a result to see its replay, and then Check results to come back."
	}
	filter := view.Check{Label: "Only rows with a note", Checked: t.onlyNoted, OnChange: t.filter}
	return view.Panel{Class: "marks", Label: "Results", Parts: []view.Part{
		view.Row(filter, view.Soft(hint), t.pager()),
		t.roster,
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

func (t *table) headings() []view.Cell {
	cells := []view.Cell{{Class: "student", Text: "Name"}, {Class: "grade", Text: "Grade"}}
	if t.sheet.Single {
		for _, fact := range t.sheet.Facts() {
			cells = append(cells, view.Cell{Class: factClass(fact), Text: fact.Heading})
		}
	} else {
		for _, task := range t.sheet.Tasks {
			cells = append(cells, view.Cell{Class: "mark", Text: "Task " + strconv.Itoa(task.Number)})
		}
	}
	return append(cells, view.Cell{Class: "notes", Text: "Notes"})
}

func (t *table) row(row marking.StudentRow) view.RosterRow {
	hooks := map[string]string{"student": row.Name}
	grade := "none"
	if row.Graded() {
		grade = assignment.FormatGrade(row.Grade)
		hooks["grade"] = grade
	}
	if row.Copy {
		hooks["copy"] = "true"
	}
	cells := []view.Cell{{Class: "student", Text: row.Name, Detail: details(row)}, {Class: "grade", Text: grade}}
	if t.sheet.Single {
		cells = append(cells, t.factCells(row)...)
	} else {
		cells = append(cells, t.markCells(row)...)
	}
	cells = append(cells, view.Cell{Class: "notes", Text: strings.Join(row.Notes, " ")})
	return view.RosterRow{Hooks: hooks, Cells: cells}
}

// details tells a student from a namesake.
func details(row marking.StudentRow) string {
	parts := slices.Compact([]string{row.Detail, row.ID})
	if row.Late {
		parts = append(parts, "late")
	}
	saysNothing := func(part string) bool { return part == "" || part == row.Name }
	return strings.Join(slices.DeleteFunc(parts, saysNothing), ", ")
}

func (t *table) factCells(row marking.StudentRow) (cells []view.Cell) {
	for _, fact := range t.sheet.Facts() {
		cell := view.Cell{Class: factClass(fact)}
		if row.Graded() {
			cell.Text = fact.Of(row.Marks[0])
		}
		if row.Graded() && fact.IsOutcome {
			cell.Class = markClass(row.Marks[0])
			cell.Address = t.replay(row.Name, row.Marks[0])
		}
		cells = append(cells, cell)
	}
	return cells
}

func factClass(fact marking.Fact) string {
	if fact.IsOutcome {
		return "mark"
	}
	return "fact"
}

func (t *table) markCells(row marking.StudentRow) []view.Cell {
	cells := slices.Repeat([]view.Cell{{Class: "mark"}}, len(t.sheet.Tasks))
	for i, mark := range row.Marks {
		task := t.sheet.Tasks[i]
		address := t.replay(row.Name+", task "+strconv.Itoa(task.Number), mark)
		cells[i] = view.Cell{Class: markClass(mark), Text: mark.Text(), Detail: remarks(task, mark), Address: address}
	}
	return cells
}

func markClass(mark assignment.Mark) string {
	switch {
	case mark.Done:
		return "mark earned"
	case mark.Tried:
		return "mark missed"
	default:
		return "mark untried"
	}
}

// remarks says why a win earns nothing, and what help the link admits to.
func remarks(task assignment.Task, mark assignment.Mark) string {
	if mark.Game == nil {
		return ""
	}
	var parts []string
	if mark.IsNearMiss() {
		parts = append(parts, task.Goal.Words(mark.Par).NearMiss.Remark)
	}
	if mark.Game.Hints > 0 {
		parts = append(parts, engine.Count(mark.Game.Hints, "hint"))
	}
	if mark.Game.Undos > 0 {
		parts = append(parts, engine.Count(mark.Game.Undos, "undo"))
	}
	return strings.Join(parts, ", ")
}

// replay returns the address of a mark's replay, or "".
// A sandboxed frame can open no tab, so there it takes the table's place.
func (t *table) replay(title string, mark assignment.Mark) string {
	if mark.Game == nil {
		return ""
	}
	fragment := fmt.Sprintf("#%s=1&%s=%s&%s", engine.ReplayKey, engine.TitleKey, url.QueryEscape(title), mark.Game)
	if t.site.Sandboxed {
		return fragment
	}
	return t.site.Address + fragment
}
