package homework

import (
	"fmt"
	"slices"

	"robotworld/app/internal/screen"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Sizes of the tabs over a task's board, in CSS pixels.
const (
	tabsHeight    = 72  // with the row under them
	numberWidth   = 32  // of one task's button
	otherTabs     = 190 // Tasks and Hand in
	endTrialWidth = 128
)

// taskScreen is the game of a task.
type taskScreen struct {
	*play.Screen
	screen.NoFiles
	attempt *attempt
	rules   engine.Record
}

func (s *taskScreen) Subject(screen.Subject) screen.Subject {
	subject := s.attempt.homework.subject(s.attempt.task.Number, s.Match().Link(), s.rules)
	subject.Game = s.Screen
	return subject
}

func (s *taskScreen) Address() screen.Address {
	return s.attempt.homework.address(s.attempt.task.Number)
}

func (s *taskScreen) Commands() []view.Command {
	return slices.Concat(s.attempt.homework.commands(), s.Screen.Commands())
}

func (s *taskScreen) CatchUp(mayFollow bool) {
	s.Screen.CatchUp(mayFollow)
	s.attempt.homework.catchUp()
}

func (s *taskScreen) Content() view.Content {
	content := s.Screen.Content()
	content.Class += " on-task"
	content.Caption = s.attempt.homework.grading.platformWarning() + content.Caption
	content.OwnTabs = &view.Tabs{
		Label: "Tasks", Exit: "Leave the assignment", Height: tabsHeight, Parts: s.tabs, Under: s.underTabs,
	}
	return content
}

// underTabs keeps the student's ID in view.
func (s *taskScreen) underTabs(window view.Window) view.Part {
	return s.attempt.homework.idRow("Not you?", s.shortcut(window))
}

// shortcut repeats what matters most in the side panel. Under the board, that may be out of view.
func (s *taskScreen) shortcut(window view.Window) view.Part {
	a := s.attempt
	h := a.homework
	isOver := !a.match.Playing()
	texts := a.instructions()
	switch {
	case isOver && window.Layout() == view.Wide:
		return nil
	case h.results.done(a.task):
		next := a.nextStep()
		next.Primary = isOver
		return next
	case isOver:
		return a.match.RetryCommand()
	case texts != nil && window.Layout() != view.Wide:
		dialog := view.Dialog{Title: instructionsTitle, Body: func() []view.Part { return texts }}
		show := func() { h.env.host.Dialogs.Push(dialog) }
		return view.Command{Action: "instructions", Label: dialog.Title, Run: show}
	default:
		return nil
	}
}

// tabs lead to the list, to as many of the nearest tasks as there is room for, and to handing in.
func (s *taskScreen) tabs(window view.Window) []view.Part {
	h := s.attempt.homework
	room := window.RoomForTabs() - otherTabs
	if h.env.onTrial() && window.Layout() == view.Wide {
		room -= endTrialWidth
	}
	count := min(max(1, room/numberWidth), len(h.set.Tasks))
	first := max(0, min(s.attempt.place()-count/2, len(h.set.Tasks)-count))

	var tasks []view.Part
	for _, task := range h.set.Tasks[first : first+count] {
		button := h.taskButton(task)
		button.Label = fmt.Sprintf("Task %d: %s", task.Number, h.results.standing(task))
		button.Tip = button.Label
		button.Pressed = view.Pressed(task.Number == s.attempt.task.Number)
		tasks = append(tasks, button)
	}
	list := view.Command{Action: "tasks", Label: "Tasks", Icon: "results", Run: func() { h.show(taskList) }}
	return []view.Part{list, view.NewBox("task-strip", tasks...), h.handInCommand()}
}
