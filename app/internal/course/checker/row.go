package checker

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/view"
	"robotworld/engine"
)

// The hooks of a row's inputs.
const (
	overruleHook = "overrule"
	commentHook  = "comment"
)

func (t *table) headings() []view.Cell {
	cells := []view.Cell{
		{Class: "student", Text: "Name"},
		{Class: "grade", Text: "Grade", Detail: "out of 100"},
		{Class: "overrule", Text: "Overrule", Detail: "0 to 100"},
	}
	if sheet := t.book.Sheet; sheet.Single {
		for _, fact := range sheet.Facts() {
			cells = append(cells, view.Cell{Class: factClass(fact), Text: fact.Heading})
		}
	} else {
		for _, task := range sheet.Tasks {
			cells = append(cells, view.Cell{Class: "mark", Text: taskHeading(task)})
		}
	}
	if t.book.Design.Weight() > 0 {
		cells = append(cells, view.Cell{Class: "mark design", Text: "Design", Detail: "out of 100"})
	}
	return append(cells, view.Cell{Class: "comment", Text: "Comment"}, view.Cell{Class: "notes", Text: "Notes"})
}

func taskHeading(task assignment.Task) string { return "Task " + strconv.Itoa(task.Number) }

// row draws a row of the sheet.
func (t *table) row(row int) view.RosterRow {
	marked := t.book.Sheet.Rows[row]
	grade := t.book.Grade(row)
	results := t.markCells
	if t.book.Sheet.Single {
		results = t.factCells
	}
	overrule := view.Cell{
		Class: "overrule", Hook: overruleHook, Label: "Your own grade for " + marked.Name, Numeric: true,
		Text: grade.Overrule, Detail: t.refusals[place{row, overruleHook}],
	}
	comment := view.Cell{
		Class: "comment", Hook: commentHook, Label: "Your comment for " + marked.Name, Example: "Comment",
		Text: grade.Comment, Detail: t.refusals[place{row, commentHook}],
	}
	name := view.Cell{Class: "student", Text: marked.Name, Detail: t.details(marked)}
	if t.canOpen(row) {
		name.Action = readAction
	}
	notes, remarks := t.book.Notes(row)
	noted := view.Cell{Class: "notes", Text: strings.Join(notes, " "), Detail: strings.Join(remarks, " ")}
	cells := slices.Concat(
		[]view.Cell{name, t.gradeCell(row, grade), overrule}, results(marked), t.designCells(row),
		[]view.Cell{comment, noted})
	hooks := t.hooks(marked, grade)
	if t.book.Sheet.Alike[row] != nil {
		hooks["alike"] = "true"
	}
	return view.RosterRow{Hooks: hooks, Cells: cells}
}

func (t *table) hooks(row marking.StudentRow, grade gradebook.Grade) map[string]string {
	hooks := map[string]string{"student": row.Name}
	switch t.book.Class.Source {
	case submissions.List, submissions.PlainTable:
		hooks["student"] = row.ID
	case submissions.LooseFiles:
		hooks["student"] = cmp.Or(row.ID, row.Name)
	default:
	}
	if grade.Text() != "" {
		hooks["grade"] = grade.Text()
	}
	if grade.Earned != "" {
		hooks["earned"] = grade.Earned
	}
	if row.Copy {
		hooks["copy"] = "true"
	}
	return hooks
}

func (t *table) gradeCell(row int, grade gradebook.Grade) view.Cell {
	cell := view.Cell{Class: "grade", Text: cmp.Or(grade.Text(), "none")}
	switch {
	case grade.Earned != "" && !grade.IsEarned():
		cell.Detail = "earned " + grade.Earned
	case grade.Origin == gradebook.FromPlatform:
		cell.Detail = "in Moodle"
	case grade.Origin == gradebook.NoGrade && t.book.Design.IsLacking(row):
		cell.Detail = "needs design"
	}
	return cell
}

// details tells a student from a namesake.
func (t *table) details(row marking.StudentRow) string {
	parts := []string{row.Submission.Team}
	if !t.book.Class.Blind {
		parts = slices.Compact([]string{row.Submission.Team, row.Submission.Detail, row.ID})
	}
	saysNothing := func(part string) bool { return part == "" || part == row.Name }
	return strings.Join(slices.DeleteFunc(parts, saysNothing), ", ")
}

func (t *table) factCells(row marking.StudentRow) (cells []view.Cell) {
	for _, fact := range t.book.Sheet.Facts() {
		cell := view.Cell{Class: factClass(fact), Column: fact.Heading}
		if row.Marks != nil {
			cell.Text = fact.Of(row.Marks[0])
		}
		if row.Marks != nil && fact.IsOutcome {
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
	cells := slices.Repeat([]view.Cell{{Class: "mark"}}, len(t.book.Sheet.Tasks))
	for i, mark := range row.Marks {
		task := t.book.Sheet.Tasks[i]
		address := t.replay(row.Name+", task "+strconv.Itoa(task.Number), mark)
		detail := markDetail(task, mark)
		cells[i] = view.Cell{Class: markClass(mark), Text: mark.Text(), Detail: detail, Address: address}
		cells[i].Column = taskHeading(task)
		if mark.Code != nil {
			cells[i].Action, cells[i].Detail = readAction, codeDetail(mark.Code)
		}
	}
	return cells
}

func markClass(mark marking.Mark) string {
	switch {
	case mark.Done:
		return "mark earned"
	case mark.Code.HasFailed(), mark.Code == nil && mark.Tried && !mark.NotGiven:
		return "mark missed"
	default:
		return "mark untried"
	}
}

// markDetail says why a win earns nothing, and what help the link admits to.
func markDetail(task assignment.Task, mark marking.Mark) string {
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
func (t *table) replay(title string, mark marking.Mark) string {
	if mark.Game == nil {
		return ""
	}
	fragment := fmt.Sprintf("#%s=1&%s=%s&%s", engine.ReplayKey, engine.TitleKey, url.QueryEscape(title), mark.Game)
	if t.share.Site.Sandboxed {
		return fragment
	}
	return t.share.Site.Address + fragment
}
