package workshop

import (
	"strings"

	"robotworld/app/internal/workshop/display"
	"robotworld/app/internal/workshop/stepper"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// watch is the stage of a recorded run.
type watch struct {
	*stepper.Stepper
	step   *step
	files  map[string]string
	name   exercises.Case
	ending view.Part // the boards of its verdict
}

func (w *watch) Close() { w.Pause() }

func (w *watch) show() staged {
	file := w.step.Exercise.File.Name
	now := staged{title: "An example", files: w.files, again: func() { w.step.watch(w.name) }, output: w.Output()}
	if w.name != exercises.Example {
		now.title = "The failing case"
	}
	if moment := w.Moment(); moment != nil && moment.File == file {
		now.marks.Current = moment.Line
	}
	var table, ending view.Part
	board, hasBoard := w.Board()
	if hasBoard {
		table = w.step.liveBoard(display.Scene(board), "The run’s board")
	}
	details := w.Variables()
	if w.AtEnd() {
		verdict := w.Verdict()
		now.marks.Error = display.LineIn(file, verdict.Fault)
		ending = view.NewBox("outcome-of-run "+string(verdict.Result),
			display.Place(file, verdict.Fault, w.step.editor.goTo), display.Explanation(verdict.Failure))
		details = w.ending
	}
	now.body = view.NewBox("watching",
		table, view.Text{Class: "board-title", Text: board.Title}, w.Controls(),
		view.Panel{Class: "details", Label: "Line and variables", Scrolls: true, Parts: []view.Part{
			live("", view.Text{Class: "where", Text: w.Where(file)}, ending), w.lineText(file), details,
		}})
	return now
}

// lineText quotes the line that runs next, for where the editor does not show it.
func (w *watch) lineText(openFile string) view.Part {
	moment := w.Moment()
	if moment == nil {
		return nil
	}
	lines := strings.Split(w.files[moment.File], "\n")
	if moment.Line < 1 || moment.Line > len(lines) {
		return nil
	}
	text := display.Code("pre", strings.TrimSpace(lines[moment.Line-1]))
	text.Class = classIf(moment.File == openFile, "line-text", "in-editor")
	return text
}
