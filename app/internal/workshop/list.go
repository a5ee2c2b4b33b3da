package workshop

import (
	"fmt"
	"slices"
	"strconv"

	"robotworld/app/input"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/internal/workshop/entrance"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// list is the screen of all courses.
type list struct {
	screen.Defaults
	*workshop
	embedded bool

	covers []view.Part // one for each course, made for the first drawing
}

func (l *list) Subject(under screen.Subject) screen.Subject { return subject(under, l.embedded) }

func (l *list) Address() screen.Address { return address("", exercises.Example, l.embedded) }

func (l *list) Commands() []view.Command {
	here := entrance.Command(func() {})
	here.Pressed = view.Pressed(true)
	return view.Merge([]view.Command{here}, l.leaveCommands(), []view.Command{helpCommand(l.page)})
}

// Drop says where code goes.
func (l *list) Drop(files []input.File) (used bool) {
	used = isCode(files[0])
	if used {
		l.page.Messages.Refusal("Open the step that this file is for, and drop it there.")
	}
	return used
}

func (l *list) Content() view.Content {
	if l.covers == nil {
		for _, course := range l.courses {
			l.covers = append(l.covers, cover(course))
		}
	}
	var cards []view.Part
	for i, course := range l.courses {
		cards = append(cards, l.card(course, l.covers[i]))
	}
	about := view.Text{Class: "lead", Text: "Write the games yourself, in real Python. " +
		"There is nothing to install, and your code stays in this browser."}
	body := view.NewBox("", about, view.NewBox("courses", cards...))
	return view.Content{Class: "workshop workshop-list", Caption: "Workshop", Body: body}
}

// cover is the picture of a course's last step that is no extra.
func cover(course exercises.Course) view.Part {
	for _, step := range slices.Backward(course.Steps) {
		if !step.Extra && len(step.Picture) > 0 {
			return &view.Fixed{Box: view.NewBox("cover", display.Picture(step.Picture[0]))}
		}
	}
	return nil
}

func (l *list) card(course exercises.Course, cover view.Part) view.Part {
	var steps []view.Part
	for i, step := range course.Steps {
		button := l.stepButton(course, i)
		button.Label = step.Title
		if step.Extra {
			button.Detail = "extra " + button.Detail
		}
		steps = append(steps, button)
	}
	passed, needed := l.progress(course)
	bar := view.Element{Tag: "progress", Attributes: map[string]string{
		"max": strconv.Itoa(needed), "value": strconv.Itoa(passed), "aria-hidden": "true",
	}}
	return view.Panel{Class: "course", Label: course.Title, Parts: []view.Part{
		cover, view.Heading(course.Title), display.Prose("course-about", course.About),
		view.NewBox("passed-steps", bar, view.Soft(fmt.Sprintf("%d of %d steps passed", passed, needed))),
		l.goOnButton(course),
		view.NewBox("steps", steps...),
	}}
}

// progress counts the steps that are no extras.
func (w *workshop) progress(course exercises.Course) (passed, needed int) {
	for _, step := range course.Steps {
		if step.Extra {
			continue
		}
		needed++
		if w.store.HasPassed(step.ID) {
			passed++
		}
	}
	return passed, needed
}

// stepButton opens a step. Its second line says whether that is passed.
func (w *workshop) stepButton(course exercises.Course, index int) view.Command {
	id := course.Steps[index].ID
	button := view.Command{
		Action: "step", Class: "step", Hooks: map[string]string{"step": id}, Run: func() { w.openStep(course, index) },
	}
	if w.store.HasPassed(id) {
		button.Class += " done"
		button.Detail = "passed"
	}
	return button
}

// goOnButton leads to the first step that is not passed.
func (l *list) goOnButton(course exercises.Course) view.Part {
	next := slices.IndexFunc(course.Steps, func(e exercises.Exercise) bool { return !l.store.HasPassed(e.ID) })
	button := view.Command{Action: "go-on", Primary: next >= 0, Run: func() { l.openStep(course, next) }}
	switch {
	case next < 0:
		next = len(course.Steps) - 1
		button.Label = "Open your code"
	case next == 0 && !l.store.Open(course.Steps[0].File).IsStored():
		button.Label = "Begin"
	default:
		button.Label = fmt.Sprintf("Go on with step %d", next+1)
	}
	return button
}
