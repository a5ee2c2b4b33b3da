package builder

import (
	"strconv"

	"robotworld/app/input"
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/workshop/box"
	"robotworld/app/internal/workshop/code"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// answer is the teacher's own code for an exercise. It is no part of the draft, so it cannot get
// into a link. It is kept like a student's code, but under a name that no student's file has.
type answer struct {
	screen *exerciseScreen
	file   *code.File
	jump   display.Jump

	session box.Session
	result  *answerResult // of the last check, or nil
	// isReading says that a file is on its way from the disk, and isWanted that a check waits for it.
	isReading, isWanted bool
}

// answerResult is the verdict on the students' cases and, if that is a pass, on hidden ones.
type answerResult struct {
	verdict exercises.Verdict
	where   string
	subject string // the exercise and the code that it is about
	boards  view.Part
}

func newAnswer(s *exerciseScreen) *answer {
	a := &answer{screen: s}
	a.file = s.builder.code.Open(&exercises.File{Name: a.name()})
	return a
}

func (a *answer) studentsFile() *exercises.File { return a.screen.role.File(a.screen.keys()) }

func (a *answer) name() string { return "answer_" + a.studentsFile().Name }

// text is the starting code, until the teacher has changed it here.
func (a *answer) text() string {
	if !a.file.IsStored() {
		return a.studentsFile().Start
	}
	return a.file.Text()
}

func (a *answer) subject() string { return startKey(*a.screen.task) + "\n" + a.text() }

func (a *answer) typed(text string) {
	if text == "" {
		text = "\n" // an empty file would not count as a change
	}
	if err := a.file.Type(text); err != nil {
		a.screen.builder.say(engine.Sentence("That text cannot go into your answer: " + err.Error()))
	}
}

func (a *answer) open(files []input.File) {
	b := a.screen.builder
	a.stop()
	a.isReading = true
	input.ReadFile(b.browser, files[0], exercises.MostFileBytes, func(read input.Text) {
		isWanted := a.isWanted
		a.isReading, a.isWanted = false, false
		text, err := code.Read(files[0].Name(), read.Data)
		if read.Err != nil {
			err = read.Err
		}
		if err != nil {
			b.messages.Alert(read.Source, err)
			return
		}
		a.replace(text, engine.Quote(files[0].Name())+" is your answer now.")
		if isWanted {
			a.check()
		}
	})
}

func (a *answer) replace(text, news string) {
	b := a.screen.builder
	before, hadWork := a.text(), a.file.IsStored()
	a.file.Replace(text, code.BeforeOpen)
	a.result = nil
	b.say(news)
	if hadWork && before != text {
		b.undo = func() { a.replace(before, "The answer that you had before is back.") }
	}
}

func (a *answer) stop() {
	a.session.Close()
	a.isWanted = false
}

// check runs the answer as a student's is checked, and then as it is marked. Last it tries the starting code.
func (a *answer) check() {
	b := a.screen.builder
	a.result = nil
	if a.isWanted = a.isReading; a.isWanted {
		return
	}
	task, subject := *a.screen.task, a.subject()
	e, err := coding.Exercise(task)
	if err != nil {
		b.say(engine.Sentence("The exercise cannot be checked: " + err.Error()))
		return
	}
	files := b.code.WithImports(e.File, a.text())
	show := func(verdict exercises.Verdict, where string) {
		a.result = &answerResult{verdict, where, subject, display.Boards(verdict.Boards)}
		b.starts.run([]assignment.Task{task}, func() {})
	}
	a.run(e.Check, files, exercises.WorkshopSecret, func(visible exercises.Verdict) {
		if visible.Result != exercises.Passed {
			show(visible, "on the students’ boards")
			return
		}
		a.run(e.Mark, files, assignment.NewID(b.browser.Random), func(hidden exercises.Verdict) {
			if hidden.Result != exercises.Passed {
				show(hidden, "on hidden boards")
				return
			}
			visible.Message = exercises.Paragraphs(
				"As students are checked: "+visible.Message, "As marked: "+hidden.Message)
			show(visible, "in both places")
		})
	})
}

// run grades files in a fresh box.
func (a *answer) run(
	grade func(exercises.Attempt, string) (exercises.Verdict, error), files map[string]string, secret string,
	finish func(exercises.Verdict),
) {
	b := a.screen.builder
	a.session.Close()
	box.Run(b.browser, &a.session, func(channel exercises.Channel, pace engine.Pace) (exercises.Verdict, error) {
		return grade(exercises.Attempt{Files: files, Channel: channel, Pace: pace}, secret)
	}, func(verdict exercises.Verdict, err error) {
		a.session.Close()
		if err != nil {
			b.say(engine.Sentence("Your answer could not be checked: " + err.Error()))
			return
		}
		finish(verdict)
	})
}

func (a *answer) part() view.Part {
	b := a.screen.builder
	check := view.Command{
		Action: "check-code", Label: "Check", Tip: "Check your answer (Ctrl+Enter)", Icon: "check", Primary: true,
		Run: a.check,
	}
	download := view.Command{Action: "download-code", Label: "Download", Icon: "download"}
	download.Run = func() { b.page.Download(a.name(), a.text()) }
	state := display.EditorState{File: a.name(), Code: a.text(), Jump: a.jump}
	if a.result != nil && a.result.subject == a.subject() {
		state.Marks.Error = display.LineIn(a.studentsFile().Name, a.result.verdict.Fault)
	}
	var progress view.Part
	if a.session.Worker.Running() {
		done, _ := a.session.Worker.Progress()
		cancel := view.Command{Action: "cancel", Label: "Cancel", Run: a.stop}
		progress = view.Progress{Label: "Checking your answer…", Progress: done, Cancel: cancel}
	}
	return view.Panel{Class: "own-answer", Label: "Your answer", Parts: []view.Part{
		view.Heading("Your answer, if you like"),
		view.Soft("It stays in this browser and its backups. It is in no link, package or file that you give out."),
		display.Editor(state, a.typed),
		view.Row(check, view.FilePicker{Label: "Open", Hook: "code", OnPick: a.open}, download),
		view.Element{
			Tag: "div", Attributes: map[string]string{"aria-live": "polite"},
			Parts: []view.Part{progress, a.resultPart()},
		},
	}}
}

func (a *answer) resultPart() view.Part {
	r := a.result
	if r == nil {
		return nil
	}
	file := a.studentsFile().Name
	name := string(r.verdict.Result)
	result := view.Box{Class: "check-result " + name, Hooks: map[string]string{"verdict": name}}
	if line := display.LineIn(file, r.verdict.Fault); line > 0 {
		result.Hooks["line"] = strconv.Itoa(line)
	}
	headline := display.Headline(r.verdict.Result) + ", " + r.where
	if r.subject != a.subject() {
		result.Class = "check-result stale"
		result.Hooks["stale"] = "true"
		headline += ", before your last change"
	}
	goTo := func(line int) { a.jump = display.Jump{Line: line, Count: a.jump.Count + 1} }
	result.Parts = []view.Part{
		view.NewBox("pane-header", view.Heading(headline), display.Place(file, r.verdict.Fault, goTo)),
		display.Explanation(r.verdict.Failure), r.boards,
	}
	if r.verdict.Output != "" {
		result.Parts = append(result.Parts, display.Output(r.verdict.Output))
	}
	return view.Element{Tag: "in-sight", Parts: []view.Part{result}}
}
