package workshop

import (
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// guest is the stage of a screen that a course has made, such as the student's own game.
// It gets the keys and the pointer, and its commands stand under its board.
type guest struct {
	screen.Screen
	step  *step
	files map[string]string
	again func()
	name  exercises.Case // of the link that it came from, if any
}

// runsCode is a guest that has more to tell of the student's code: what it has printed, and where it has failed.
type runsCode interface {
	Output() string
	Fault() *exercises.Fault
}

// host shows the screen that start makes of the code as it is now.
func (s *step) host(start func(files map[string]string) screen.Screen) {
	s.editor.whenRead(func() {
		s.session.Close()
		s.setStage(nil)
		files := s.files()
		s.stage = &guest{Screen: start(files), step: s, files: files, again: func() { s.host(start) }}
	})
}

// commands keeps the guest's out of the page's toolbar, but leaves them their keys and their place in the menu.
func (g *guest) commands() []view.Command {
	commands := g.Commands()
	for i := range commands {
		if !isInMenu(commands[i]) {
			commands[i].Place = view.Inline
		}
	}
	return commands
}

func isInMenu(c view.Command) bool { return c.Place == view.Menu || c.Place == view.Switches }

func (g *guest) show() staged {
	content := g.Content()
	table := content.Body
	if content.Scene != nil {
		table = g.step.liveBoard(content.Scene, content.Caption)
	}
	var buttons []view.Part
	for _, command := range g.Commands() {
		if command.Place != view.Inline && !isInMenu(command) {
			buttons = append(buttons, command)
		}
	}
	status := view.Element{
		Tag: "p", Attributes: map[string]string{"role": "status"},
		Parts: []view.Part{view.Element{Tag: "span", Text: g.step.page.Messages.Status()}},
	}
	body := view.NewBox("guest "+content.Class,
		table, status, content.UnderBoard, view.Row(buttons...), view.NewBox("details", content.Side))
	now := staged{title: content.Caption, body: body, files: g.files, again: g.again}
	if code, ok := g.Screen.(runsCode); ok {
		now.output = code.Output()
		now.marks.Error = display.LineIn(g.step.Exercise.File.Name, code.Fault())
	}
	return now
}
