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
	t.onlyNoted, t.rows = onlyNoted, nil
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
	t.roster = &view.Roster{Headings: t.headings(), Len: len(page), Row: func(i int) view.RosterRow { return t.row(t.sheet.Rows[page[i]]) }}
}

func (t *table) view() view.Part {
	hint := "Choose a result to see its replay in a new tab."
	if t.site.Sandboxed {
		hint = "Choose a result to see its replay, and then Check results to come back."
	}
	return view.Panel{Class: "marks", Label: "Results", Parts: []view.Part{
		view.Row(view.Check{Label: "Only rows with a note", Checked: t.onlyNoted, OnChange: t.filter}, view.Soft(hint), t.pager()),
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
	return view.NewBox("pager",
		turn("previous", "Earlier rows", t.first-pageRows),
		view.Text{Text: fmt.Sprintf("Rows %d to %d of %d", t.first+1, t.first+t.roster.Len, len(t.rows)), Live: true},
		turn("next", "Later rows", t.first+pageRows))
}

func (t *table) headings() []view.Cell {
	cells := []view.Cell{{Class: "student", Text: "Name"}, {Class: "grade", Text: "Grade"}}
	if t.sheet.Single {
		cells = append(cells, factCells(marking.FactHeadings())...)
	} else {
		for _, task := range t.sheet.Tasks {
			cells = append(cells, view.Cell{Class: "mark", Text: "Task " + strconv.Itoa(task.Number)})
		}
	}
	return append(cells, view.Cell{Class: "notes", Text: "Notes"})
}

// outcomeFact is the place of the outcome among a single game's facts.
const outcomeFact = 1

func factCells(facts []string) []view.Cell {
	cells := make([]view.Cell, len(facts))
	for i, fact := range facts {
		cells[i] = view.Cell{Class: "fact", Text: fact}
	}
	cells[outcomeFact].Class = "mark"
	return cells
}

func (t *table) row(row marking.Row) view.RosterRow {
	hooks, grade := map[string]string{"student": row.Name}, "none"
	if row.Graded() {
		grade = assignment.FormatGrade(row.Grade)
		hooks["grade"] = grade
	}
	if row.Copy {
		hooks["copy"] = "true"
	}
	cells := []view.Cell{{Class: "student", Text: row.Name, Detail: details(row)}, {Class: "grade", Text: grade}}
	cells = append(append(cells, t.markCells(row)...), view.Cell{Class: "notes", Text: strings.Join(row.Notes, " ")})
	return view.RosterRow{Hooks: hooks, Cells: cells}
}

// details tells a student from a namesake.
func details(row marking.Row) string {
	parts := slices.Compact([]string{row.Detail, row.ID})
	if row.Late {
		parts = append(parts, "late")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" || part == row.Name }), ", ")
}

func (t *table) markCells(row marking.Row) []view.Cell {
	if t.sheet.Single {
		cells := factCells(t.sheet.Facts(row))
		if row.Graded() {
			cells[outcomeFact].Class, cells[outcomeFact].Address = markClass(row.Marks[0]), t.replay(row.Name, row.Marks[0])
		}
		return cells
	}
	cells := slices.Repeat([]view.Cell{{Class: "mark"}}, len(t.sheet.Tasks))
	for i, mark := range row.Marks {
		title := row.Name + ", task " + strconv.Itoa(t.sheet.Tasks[i].Number)
		cells[i] = view.Cell{Class: markClass(mark), Text: mark.Text(), Detail: remarks(t.sheet.Tasks[i], mark), Address: t.replay(title, mark)}
	}
	return cells
}

func markClass(mark marking.Mark) string {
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
func remarks(task assignment.Task, mark marking.Mark) string {
	var parts []string
	if mark.IsNearMiss() {
		parts = append(parts, task.Goal.Words(mark.Par).NearMiss.Remark)
	}
	if mark.Hints > 0 {
		parts = append(parts, engine.Count(mark.Hints, "hint"))
	}
	if mark.Undos > 0 {
		parts = append(parts, engine.Count(mark.Undos, "undo"))
	}
	return strings.Join(parts, ", ")
}

// replay returns the address of a mark's replay, or "". A sandboxed frame can open no tab, so there it takes the table's place.
func (t *table) replay(title string, mark marking.Mark) string {
	if mark.Replay == "" {
		return ""
	}
	fragment := "#replay=1&title=" + url.QueryEscape(title) + "&" + mark.Replay
	if t.site.Sandboxed {
		return fragment
	}
	return t.site.Address + fragment
}
