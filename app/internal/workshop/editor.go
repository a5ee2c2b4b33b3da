package workshop

import (
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/page"
	"robotworld/app/internal/workshop/code"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// editor is a step's file, and all the ways in which its text changes.
type editor struct {
	page      *page.Page
	store     code.Store
	about     *exercises.File
	steps     []exercises.Exercise // that share the file
	file      *code.File
	onReplace func() // is told when another text has taken the place of the student's
	onChange  func() // is told of each new text

	jump         display.Jump
	reading      int    // how many files are on their way from the disk
	afterReading func() // or nil
}

func (e *editor) part(lines display.Marks) view.Part {
	state := display.EditorState{File: e.store.Name(e.about.Name), Code: e.file.Text(), Marks: lines, Jump: e.jump}
	return display.Editor(state, e.typed)
}

func (e *editor) goTo(line int) { e.jump = display.Jump{Line: line, Count: e.jump.Count + 1} }

func (e *editor) typed(text string) {
	if err := e.file.Type(text); err != nil {
		e.page.Messages.Refusal(engine.Sentence("That text cannot go into your file: " + err.Error()))
		return
	}
	e.onChange()
}

// replace puts another text into the editor, and says where the last one is.
func (e *editor) replace(text string, reason code.Reason, news string) {
	hadWork := e.file.IsStored() && e.file.Text() != text
	e.file.Replace(text, reason)
	if e.page.Dialogs.Modal() { // Hand in stays open, and follows the code
		e.page.Dialogs.CloseAll()
	}
	e.page.Messages.Clear()
	e.onReplace()
	e.onChange()
	if hadWork {
		e.tellKept(news)
	}
}

func (e *editor) tellKept(news string) {
	e.page.Messages.Notify(view.Notice{
		Topic: "code", Text: news + " The code that was here is kept.",
		Commands: []view.Command{{Action: "show-kept", Label: "Earlier versions", Run: e.showVersions}},
	})
}

func (e *editor) startAgain() {
	e.replace(e.about.Start, code.BeforeStart, "This is the starting code again.")
}

func (e *editor) catchUp() {
	if e.file.CatchUp() {
		e.tellKept("This is newer code, from another tab or a backup.")
	}
}

// isCode goes by the name. Notepad may have put ".txt" after it.
func isCode(file input.File) bool {
	name := strings.TrimSuffix(strings.ToLower(file.Name()), ".txt")
	return strings.HasSuffix(name, ".py") || strings.HasSuffix(name, ".ipynb")
}

// open reads the first of some files into the editor.
func (e *editor) open(files []input.File) {
	file := files[0]
	e.reading++
	input.ReadFile(e.page.Browser, file, exercises.MostFileBytes, func(read input.Text) {
		e.reading--
		then := e.afterReading
		e.afterReading = nil
		text, err := code.Read(file.Name(), read.Data)
		if read.Err != nil {
			err = read.Err
		}
		if err != nil {
			e.page.Messages.Alert(read.Source, err)
			return
		}
		e.replace(text, code.BeforeOpen, engine.Quote(file.Name())+" is open.")
		if then != nil {
			e.whenRead(then)
		}
	})
}

// whenRead calls then at once, unless a file is on its way into the editor.
func (e *editor) whenRead(then func()) {
	if e.reading > 0 {
		e.afterReading = then
	} else {
		then()
	}
}

// fileButtons open a file and download one.
func (e *editor) fileButtons() view.Part {
	download := func() { e.page.Share.Download(e.about.Name, e.file.Text()) }
	return view.NewBox("row file-buttons",
		view.FilePicker{Label: "Open", Hook: "code", OnPick: e.open},
		view.Command{
			Action: "download-code", Label: "Download", Tip: "Download " + e.about.Name, Icon: "download",
			Run: download,
		})
}
