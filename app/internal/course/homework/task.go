package homework

import (
	"slices"

	"robotworld/app/internal/screen"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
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
	return s.attempt.homework.asTask(s.attempt.task, s.Screen.Content(), s.shortcut)
}

// shortcut repeats what matters most in the side panel. Under the board, that may be out of view.
func (s *taskScreen) shortcut(window view.Window) view.Part {
	a := s.attempt
	h := a.homework
	isOver := !a.match.Playing()
	texts := h.instructionsOf(a.task)
	switch {
	case isOver && window.Layout() == view.Wide:
		return nil
	case h.results.done(a.task):
		next := h.nextStep(a.task)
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
