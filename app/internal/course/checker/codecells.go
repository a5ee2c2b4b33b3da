package checker

import (
	"cmp"
	"slices"
	"strconv"

	"robotworld/app/internal/course/coderun"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/reading"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// readAction is that of each cell that opens its row.
const readAction = "read-code"

// firstTaskColumn comes after the name, the grade and the overrule.
const firstTaskColumn = 3

// canOpen reports whether a row has code to read, or work whose design needs points.
func (t *table) canOpen(row int) bool {
	marked := t.book.Sheet.Rows[row]
	hasCode := func(mark marking.Mark) bool { return mark.Code != nil }
	return slices.ContainsFunc(marked.Marks, hasCode) || marked.HasWork && t.book.Design.Weight() > 0
}

// open answers a press on a cell of a row of the sheet.
func (t *table) open(row, column int) {
	task := column - firstTaskColumn
	if task < 0 || task >= len(t.book.Sheet.Tasks) {
		task = reading.AnyTask
	}
	rows := func() []int {
		return slices.DeleteFunc(slices.Clone(t.rows), func(row int) bool { return t.unlisted[row] || !t.canOpen(row) })
	}
	t.last = view.Typed{}
	reading.Open(t.share.Dialogs, reading.Table{Book: t.book, Rows: rows, Changed: t.refresh}, row, task)
}

// codeDetail gives the line at which code has stopped, or else names the mistake. No word of it is the student's.
func codeDetail(code *coderun.Code) string {
	switch fault := code.Verdict.Fault; {
	case !code.HasFailed():
		return ""
	case fault != nil && fault.Line > 0:
		return "in line " + strconv.Itoa(fault.Line)
	default:
		return exercises.MistakeTitle(code.Verdict.Mistake)
	}
}

// designCells is one cell where design has a weight, and otherwise none.
func (t *table) designCells(row int) []view.Cell {
	if t.book.Design.Weight() == 0 {
		return nil
	}
	cell := view.Cell{Class: "mark design", Column: "Design"}
	if t.canOpen(row) {
		cell.Text, cell.Action = cmp.Or(t.book.Design.Points(row), "give points"), readAction
	}
	return []view.Cell{cell}
}

// mistakes lists the commonest. While rows arrive it is left out, since it would keep moving the table.
func (r *report) mistakes() view.Part {
	const most = 6
	if r.isGrowing() {
		return nil
	}
	counts := r.book.Sheet.Mistakes()
	if counts == nil {
		return nil
	}
	var items []view.Part
	for _, count := range counts[:min(len(counts), most)] {
		items = append(items, view.Box{Hooks: map[string]string{"mistake": count.Mistake}, Parts: []view.Part{
			view.Text{Text: exercises.MistakeTitle(count.Mistake)}, view.Soft(engine.Count(count.Students, "student")),
		}})
	}
	return view.NewBox("mistakes", view.Heading("Commonest mistakes"), view.NewBox("", items...))
}

// designLack says, beside the downloads, how many rows are not ready for them.
func (r *report) designLack() view.Part {
	lacking := 0
	for row := range r.book.Sheet.Rows {
		lacking += count(r.book.Design.IsLacking(row) && r.book.Grade(row).Text() == "")
	}
	if lacking == 0 {
		return nil
	}
	text := "Design has a weight, so a row has no grade until you give it points. Still to do: "
	return view.Text{Class: "warnings", Text: text + engine.Count(lacking, "student") + "."}
}
