package homework

import (
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/screen"
	"robotworld/app/view"
)

// codeTaskHeight is the height that a code task asks of a page that can resize its frame, in CSS pixels.
const codeTaskHeight = 680

// Frame is the assignment around one code task.
type Frame struct {
	Task assignment.Task

	homework *homework
	opening  *opening
}

// Show puts the task's screen on the page, under the assignment's tabs.
func (f Frame) Show(inner screen.Screen) {
	f.opening.push(&codeScreen{inner, f})
	f.opening.greet()
}

// Refuse shows the list instead, and says why. The error is nil if the student has called the wait off.
func (f Frame) Refuse(err error) { f.opening.refuse(err) }

// OnTrial reports whether a teacher is trying the assignment out.
func (f Frame) OnTrial() bool { return f.homework.env.onTrial() }

// Instructions returns what the teacher has written.
func (f Frame) Instructions() []view.Part { return f.homework.instructionsOf(f.Task) }

// Edited is to be called after each change of the code.
func (f Frame) Edited() { f.homework.secure() }

// Passed is to be called once a pass has been kept.
func (f Frame) Passed() {
	f.homework.secure()
	f.homework.grading.report()
}

// Onward says what a pass has earned, and leads on.
func (f Frame) Onward() (news string, commands []view.Command) {
	h := f.homework
	news = h.progress() + "."
	if h.grading.graded() {
		news = sentences(news, h.grading.platformGrade())
	}
	next := h.nextStep(f.Task)
	next.Action = "next-step" // as in the workshop; the one by the ID keeps its own name
	next.Primary = true
	return news, append([]view.Command{next}, h.grading.finishAtTheEnd()...)
}

// codeScreen is the workshop's screen, as a task.
type codeScreen struct {
	screen.Screen
	frame Frame
}

func (s *codeScreen) Subject(under screen.Subject) screen.Subject {
	h := s.frame.homework
	inner := s.Screen.Subject(under)
	subject := h.subject(s.frame.Task.Number, inner.Link.WithEmbedded(h.embedded), inner.Rules)
	subject.Aside = true
	subject.Noun = "This task"
	return subject
}

func (s *codeScreen) Address() screen.Address { return s.frame.homework.address(s.frame.Task.Number) }

func (s *codeScreen) Commands() []view.Command {
	return slices.Concat(s.frame.homework.commands(), s.Screen.Commands())
}

func (s *codeScreen) CatchUp(mayFollow bool) {
	s.Screen.CatchUp(mayFollow)
	s.frame.homework.catchUp()
}

func (s *codeScreen) Content() view.Content {
	h := s.frame.homework
	task := s.frame.Task
	content := s.Screen.Content()
	content.Caption = fmt.Sprintf("Task %d: %s", task.Number, h.card(task).Title)
	content = h.asTask(task, content, func(view.Window) view.Part {
		if !h.results.done(task) {
			return nil
		}
		return h.nextStep(task)
	})
	content.OwnTabs.Height = codeTaskHeight
	return content
}
