package reading

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/view"
)

// BlindWarning says what blind marking cannot hide.
const BlindWarning = "Marking is blind, but code is shown as it was written, and may hold a name."

func (r *reader) view() []view.Part {
	tabs := slices.Concat(r.tasks(), r.files(), r.likenesses())
	return []view.Part{
		view.NewBox("reading-bar", r.form.designView(), r.form.outcome(), r.pager()),
		view.Box{Class: "reading-tabs", Label: "What to show", Parts: tabs},
		r.panes(),
		view.Text{Class: "soft reading-foot", Text: r.foot()},
	}
}

func (r *reader) foot() string {
	if r.Book.Class.Blind {
		return BlindWarning
	}
	return ""
}

func (r *reader) pager() view.Part {
	button := func(action, label, keys, icon string, direction int) view.Command {
		_, found := r.neighbour(direction)
		return view.Command{
			Action: action, Label: label, Detail: keys, Tip: label + " (" + keys + ")", Icon: icon,
			Primary: direction > 0, Disabled: !found, Run: func() { r.goOn(direction) },
		}
	}
	rows := r.Rows()
	at, _ := slices.BinarySearch(rows, r.row)
	return view.NewBox("pager",
		button("previous-student", "Previous", "P", "previous", -1),
		view.Text{Text: fmt.Sprintf("%d of %d", at+1, len(rows))},
		view.Text{Class: "spoken", Text: r.dialog.Title, Live: true},
		button("next-student", "Next", "N or Enter", "next", 1))
}

// tasks has a button for each code task. Where the tasks have different versions of a file, those are numbered.
func (r *reader) tasks() (buttons []view.Part) {
	versions := map[string][]string{} // by the name of their file
	for _, mark := range r.marks() {
		if code := mark.Code; code != nil && !slices.Contains(versions[code.Exercise.File.Name], code.Source()) {
			versions[code.Exercise.File.Name] = append(versions[code.Exercise.File.Name], code.Source())
		}
	}
	for i, mark := range r.marks() {
		task := r.Book.Sheet.Tasks[i]
		if !task.IsCode() {
			continue
		}
		button := view.Command{
			Action: "read-task", Label: "Task " + strconv.Itoa(task.Number), Detail: mark.Text(),
			Pressed: view.Pressed(i == r.task && r.shown.likeness == nil), Run: func() { r.showTask(i) },
		}
		if mark.Code != nil {
			if all := versions[mark.Code.Exercise.File.Name]; len(all) > 1 {
				button.Detail += fmt.Sprintf(", version %d", 1+slices.Index(all, mark.Code.Source()))
			}
		}
		if mark.Done {
			button.Class = "earned"
		} else if mark.Code.HasFailed() {
			button.Class = "missed"
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// files has a button for each file of a task that imports another.
func (r *reader) files() (buttons []view.Part) {
	code := r.code()
	if code == nil || len(code.Files) < 2 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(code.Files)) {
		buttons = append(buttons, view.Command{
			Action: "read-file", Label: name, Pressed: view.Pressed(name == r.shown.file),
			Run: func() { r.showFile(name) },
		})
	}
	return buttons
}

func (r *reader) likenesses() (buttons []view.Part) {
	all := r.Book.Sheet.Alike[r.row]
	for i, likeness := range all {
		buttons = append(buttons, view.Command{
			Action: "compare-code", Label: "Like " + r.Book.Sheet.Rows[likeness.Other].Name, Class: "alike",
			Detail:  fmt.Sprintf("%d%% of %s", likeness.Percent, likeness.File),
			Tip:     "Show both side by side",
			Pressed: view.Pressed(r.shown.likeness == &all[i]), Run: func() { r.showLikeness(&all[i]) },
		})
	}
	return buttons
}

func (r *reader) notes() view.Part {
	notes, remarks := r.Book.Notes(r.row)
	if len(notes)+len(remarks) == 0 {
		return nil
	}
	return view.Text{Class: "warnings", Text: strings.Join(slices.Concat(notes, remarks), " ")}
}
