// Package reading is the dialog that a row of Check results opens to: a student's code, its outline and its first
// failing case, with the teacher's points for design. Its styles are in web/editor, and come with Python.
package reading

import (
	"slices"
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/marking"
	"robotworld/app/view"
)

// Table is where the rows come from.
type Table struct {
	Book *gradebook.Book
	// Rows lists those that can be opened now, in order.
	Rows func() []int
	// Changed hears of each row that the teacher enters something for.
	Changed func(row int)
}

// AnyTask leaves it to [Open] which task shows first.
const AnyTask = -1

// reader is the open dialog.
type reader struct {
	Table
	dialog *view.Dialog

	row, task int
	shown     panes
	form      form
}

// Open shows a row's code for the task with an index.
func Open(dialogs *view.Dialogs, table Table, row, task int) {
	r := &reader{Table: table}
	dialogs.Push(view.Dialog{Class: "reading", Body: r.view, OnKey: r.press})
	r.dialog = dialogs.Top()
	r.turnTo(row, task)
}

func (r *reader) marks() []marking.Mark { return r.Book.Sheet.Rows[r.row].Marks }

func (r *reader) turnTo(row, task int) {
	r.row = row
	r.dialog.Title = r.Book.Sheet.Rows[row].Name
	r.form = newForm(r.Book, row, r.Changed)
	if task == AnyTask {
		task = tellingTask(r.marks())
	}
	r.showTask(task)
}

// tellingTask is the first that has failed, or else the last with the longest code, which has most design to read.
func tellingTask(marks []marking.Mark) (task int) {
	longest := 0
	for i, mark := range marks {
		switch {
		case mark.Code.HasFailed():
			return i
		case mark.Code != nil && len(mark.Code.Source()) >= longest:
			task, longest = i, len(mark.Code.Source())
		}
	}
	return task
}

// neighbour returns the row after this one, or with -1 the one before it.
func (r *reader) neighbour(direction int) (row int, found bool) {
	rows := r.Rows()
	at, isListed := slices.BinarySearch(rows, r.row)
	if isListed || direction < 0 {
		at += direction
	}
	if at < 0 || at >= len(rows) {
		return 0, false
	}
	return rows[at], true
}

// goOn stays where something typed is refused, so that the teacher sees that.
func (r *reader) goOn(direction int) {
	r.form.endNumber()
	if row, found := r.neighbour(direction); found && r.form.refusal == "" {
		r.turnTo(row, AnyTask)
	}
}

// press lets the teacher give points and go on, while the arrows scroll the code.
func (r *reader) press(k input.Key) (used bool) {
	inComment := k.Focus.Types && !k.Focus.InForm
	goesOnAnywhere := k.Control && k.Typed == "Enter"
	if (inComment || k.Control || k.Alt) && !goesOnAnywhere {
		return false
	}
	key, _ := input.Read(input.Key{Code: k.Code, Typed: k.Typed}, nil)
	enters := k.Typed == "Enter" && (goesOnAnywhere || k.Focus.InForm || !k.Focus.Presses)
	switch {
	case key.Letter == "P", enters && k.Shift:
		r.goOn(-1)
	case key.Letter == "N", enters:
		r.goOn(1)
	case k.Focus.Types || r.Book.Design.Weight() == 0:
		return false
	case key.Special == input.Erase:
		r.form.erasePoint()
	case len(k.Typed) == 1 && strings.ContainsAny(k.Typed, "0123456789.,"):
		r.form.typePoint(k.Typed)
	default:
		return false
	}
	return true
}
