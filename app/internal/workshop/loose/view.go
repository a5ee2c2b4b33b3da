package loose

import (
	"slices"
	"strconv"

	"robotworld/app/input"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
)

// Subject is the game that is played, so that the keys which the player has chosen for it work here too.
func (s *Screen) Subject(under screen.Subject) screen.Subject {
	if s.playing != nil {
		under.Rules = s.piece.Record("")
	}
	return under
}

// Keys are the game's.
func (s *Screen) Keys() view.Keys {
	if s.playing == nil {
		return view.Keys{Fixed: true}
	}
	return s.playing.Keys()
}

// Press lets no key that is held down run ahead of the student's code.
func (s *Screen) Press(key input.Intent) (used bool) {
	if key.Repeat && key.HasStep && s.session.Worker.Running() {
		return true
	}
	return s.playing != nil && s.playing.Press(key)
}

// Point passes the mouse and fingers on to the game.
func (s *Screen) Point(pointing input.Pointing) (changed bool) {
	return s.playing != nil && s.playing.Point(pointing)
}

// Commands are the game's, less those that lead to other games. The pane has room for only a few buttons.
func (s *Screen) Commands() (commands []view.Command) {
	if s.playing == nil {
		return nil
	}
	for _, command := range view.Offered(s.playing.Match().Link(), s.playing.Commands()) {
		switch {
		case command.Site || command.Action == "whole-map":
			continue
		case command.Action == "hint": // the step has a button of that name
			command.Action = "game-hint"
		case command.Action == "replay":
			command.Place = view.Bar
		case slices.Contains([]string{"redo", "drop", "explore"}, command.Action):
			command.Place = view.Menu
		}
		commands = append(commands, command)
	}
	return commands
}

// Content has no Scene until a game is dealt.
func (s *Screen) Content() view.Content {
	content := view.Content{Caption: "Let loose"}
	if s.playing != nil {
		content = s.playing.Content()
		content.Caption = "Your " + s.piece.Title
		if s.received {
			content.Caption = "Shared: " + s.piece.Title
		}
	}
	content.Class = "loose"
	progress := view.ProgressOf(&s.session.Worker, "Running your code…", s.stop)
	content.Side = view.NewBox("", s.failurePart(), progress, content.Side)
	return content
}

func (s *Screen) failurePart() view.Part {
	if s.failure == nil {
		return nil
	}
	file := s.setup.Step.File.Name
	place := display.Place(file, s.failure.Fault, s.setup.GoTo)
	header := view.NewBox("pane-header", view.Heading("Your code has stopped"), place)
	part := view.NewBox("check-result error", header, display.Explanation(*s.failure))
	part.Hooks = map[string]string{"play-error": strconv.Itoa(display.LineIn(file, s.failure.Fault))}
	return part
}
