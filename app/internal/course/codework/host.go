package codework

import (
	"time"

	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/homework"
	background "robotworld/app/internal/work"
	"robotworld/app/internal/workshop"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// recordEvery is how often the ledger gets a copy of code that is being typed. The file itself is saved at once.
const recordEvery = 3 * time.Second

// Open implements [homework.Code].
func (w *work) Open(frame homework.Frame) {
	t := w.numbers[frame.Task.Number]
	if t.problem != nil {
		frame.Refuse(t.problem)
		return
	}
	workshop.FetchEditor(w.page, func() { w.show(t, frame) }, frame.Refuse)
}

func (w *work) show(t *task, frame homework.Frame) {
	setup := workshop.Setup{
		Exercise: t.exercise, Store: t.store, Hints: w.hints, OnTrial: frame.OnTrial(), Host: host{w, t, frame},
	}
	for _, other := range w.tasksOf(t.file()) {
		setup.Steps = append(setup.Steps, other.exercise)
	}
	inherited := false
	for i, f := range t.files() {
		isEdited := hasFile(w.openFiles(), f)
		if !isEdited {
			setup.Imports = append(setup.Imports, f.File)
		}
		// A file that no task here edits follows the assignment in which the student does that.
		inherit := f.store.RenewCopy
		if !isEdited || !f.open().IsStored() {
			inherit = f.store.Inherit
		}
		inherited = inherit(f.File) && i == 0 || inherited
	}
	w.recordLatest()
	frame.Show(workshop.NewScreen(w.page, setup))
	if inherited {
		text := "This is your " + t.file().Name + " from another assignment. Changes here leave that one as it is."
		w.page.Messages.Notify(view.Notice{Topic: "code", Text: text})
	}
}

func (w *work) recordLatest() { w.ledger.keep(w.latest(anyEntry), false) }

// host is the assignment, as the workshop's screen sees it.
type host struct {
	work  *work
	task  *task
	frame homework.Frame
}

func (h host) Instructions() view.Part {
	texts := append(h.frame.Instructions(), stepsLeftOut(coding.NotSet(h.work.owner.Set, h.task.earlier))...)
	if texts == nil {
		return nil
	}
	return view.Box{Class: "from-teacher", Label: "Instructions", Parts: texts}
}

// stepsLeftOut has the texts of earlier steps that are no tasks, for a student who has not done them.
func stepsLeftOut(steps []exercises.Exercise) (parts []view.Part) {
	if len(steps) == 0 {
		return nil
	}
	parts = append(parts, view.Soft("This task builds on earlier steps. If your file lacks them, begin there."))
	for _, step := range steps {
		text := []view.Part{display.Words("summary", "", step.Title), display.Prose("", step.Text)}
		parts = append(parts, view.Element{Tag: "details", Parts: text})
	}
	return parts
}

func (h host) Edited() {
	w := h.work
	if !w.typing {
		w.typing = true
		w.recordLatest()
		background.Later(w.page.Browser, recordEvery, func() {
			w.typing = false
			w.recordLatest()
		})
	}
	h.frame.Edited()
}

func (h host) Passed(files map[string]string) {
	w := h.work
	pass := h.task.entryOf(files)
	pass.Passed = h.task.goal
	last, _ := w.ledger.newest(func(e entry) bool { return e.key == pass.key && e.Passed != "" })
	pass.At = max(w.page.Browser.Now().UnixMilli(), pass.At, last.At+1) // a clock may be wrong
	w.ledger.keep(coding.Answers{pass.key: pass.Answer}, pass.brought)
	h.frame.Passed()
	if w.platformLacksCode() {
		w.page.Messages.Notify(view.Notice{Topic: "no-room", Text: noRoom})
	}
}

func (h host) Onward() (earned, buttons view.Part) {
	news, commands := h.frame.Onward()
	return view.Text{Class: "earned", Text: news}, view.Row(view.Buttons(commands)...)
}
