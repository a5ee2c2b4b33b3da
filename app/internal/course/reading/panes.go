package reading

import (
	"strconv"
	"strings"

	"robotworld/app/internal/course/coderun"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/course/pysource"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Limits on what a student's code can put beside it.
const (
	longestMessage = 1000 // characters
	longestName    = 80
	mostInOutline  = 200
)

// panes is what shows of a row: one file with what there is to say of it, or two programs side by side.
type panes struct {
	file             string
	verdict, outline view.Part
	source           listing

	likeness *marking.Likeness // nil for one file
	other    listing

	changes, visits int // count what has been shown, and the lines that were gone to
}

// code is that of the open task, or nil.
func (r *reader) code() *coderun.Code {
	if r.task >= len(r.marks()) {
		return nil
	}
	return r.marks()[r.task].Code
}

func (r *reader) show(next panes) {
	next.changes, next.visits = r.shown.changes+1, r.shown.visits+1
	r.shown = next
}

// showTask begins with the file in which the task's code has failed.
func (r *reader) showTask(task int) {
	r.task = task
	code := r.code()
	switch {
	case code == nil:
		r.show(panes{verdict: view.Soft("No code was found for this task."), source: newListing("", nil, "")})
	case code.Verdict.Fault != nil && code.Files[code.Verdict.Fault.File] != "":
		r.showFile(code.Verdict.Fault.File)
	default:
		r.showFile(code.Exercise.File.Name)
	}
}

func (r *reader) showFile(name string) {
	code := r.code()
	failing := map[int]bool{display.LineIn(name, code.Verdict.Fault): true}
	r.show(panes{
		file: name, source: newListing(code.Files[name], failing, "failing"),
		verdict: r.verdict(code, name), outline: r.outline(code.Files[name]),
	})
}

func (r *reader) showLikeness(likeness *marking.Likeness) {
	mine, theirs := likeness.Lines()
	r.show(panes{
		likeness: likeness,
		source:   newListing(likeness.Mine, mine, "matching"), other: newListing(likeness.Theirs, theirs, "matching"),
	})
}

func (r *reader) goToLine(line int) {
	r.shown.source.line = line
	r.shown.visits++
}

func (r *reader) panes() view.Part {
	shown, rows := r.shown, r.Book.Sheet.Rows
	if shown.likeness == nil {
		aside := scrollPane("About the code", 0, shown.changes,
			r.notes(), shown.verdict, shown.outline, r.form.commentView())
		aside.Class += " about-code"
		source := shown.source.view("The code", shown.visits)
		source.Attributes["autofocus"] = "true"
		return view.NewBox("reading-panes", source, aside)
	}
	mine, theirs := rows[r.row].Name, rows[shown.likeness.Other].Name
	return view.NewBox("side-by-side",
		view.NewBox("", view.Heading(mine), shown.source.view("The code of "+mine, shown.visits)),
		view.NewBox("", view.Heading(theirs), shown.other.view("The code of "+theirs, shown.visits)),
		view.Soft("Marked lines are in both, apart from names. Given code, and what many have, is not marked.",
			"A flag is a reason to ask, and changes no grade."))
}

// verdict shows how a task's code did, with its first failing case.
func (r *reader) verdict(code *coderun.Code, file string) view.Part {
	verdict := code.Verdict
	heading := exercises.MistakeTitle(verdict.Mistake)
	switch verdict.Result {
	case "":
		heading = "Not run"
	case exercises.Passed:
		heading, verdict.Boards = display.Headline(verdict.Result), nil
	default:
	}
	verdict.Message = engine.Shorten(verdict.Message, longestMessage)
	if verdict.Fault != nil {
		fault := *verdict.Fault
		fault.Message = engine.Shorten(fault.Message, longestMessage)
		fault.Advice = engine.Shorten(fault.Advice, longestMessage)
		verdict.Fault = &fault
	}
	return view.NewBox("first-failure "+string(verdict.Result),
		view.Soft(code.Exercise.Title),
		view.Row(view.Heading(heading), display.Place(file, verdict.Fault, r.goToLine)),
		display.Explanation(verdict.Failure), display.Boards(verdict.Boards))
}

// outline has a button for each class, method and function, which leads to its lines.
func (r *reader) outline(source string) view.Part {
	var buttons []view.Part
	add := func(d pysource.Definition, class, label string) {
		buttons = append(buttons, view.Command{
			Action: "go-to-definition", Label: engine.Shorten(label, longestName), Class: class,
			Detail: strconv.Itoa(d.Line) + "–" + strconv.Itoa(d.LastLine), Run: func() { r.goToLine(d.Line) },
		})
	}
	for _, d := range pysource.Outline(source) {
		switch d.Form {
		case pysource.Class:
			add(d, "class", "class "+d.Name+basesOf(d))
			for _, method := range d.Methods {
				add(method, "method", method.Name)
			}
		case pysource.Function:
			add(d, "function", "def "+d.Name)
		default:
		}
	}
	if buttons == nil {
		return nil
	}
	list := view.Box{Class: "outline", Label: "Outline", Parts: buttons[:min(len(buttons), mostInOutline)]}
	return &view.Fixed{Box: view.NewBox("", view.Heading("Outline"), list)}
}

func basesOf(class pysource.Definition) string {
	if class.Bases == nil {
		return ""
	}
	return "(" + strings.Join(class.Bases, ", ") + ")"
}
