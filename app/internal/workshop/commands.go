package workshop

import (
	"math"
	"slices"
	"strconv"

	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/loose"
	"robotworld/app/internal/workshop/play"
	"robotworld/app/view"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures/wild"
	"robotworld/engine/exercises/game"
)

// courseCommands are a course's own buttons, beside Check and Watch. One that has a board to show uses [step.host].
func courseCommands(s *step) (commands []view.Command) {
	if game.CanBePlayed(s.Exercise) {
		commands = append(commands, playCommand(s))
	}
	if wild.CanBeLetLoose(s.Exercise) {
		commands = append(commands, looseCommand(s))
	}
	return commands
}

// afterPass puts Play before the way onward once the student's game is whole: that is what the course is for.
func afterPass(s *courseStep, onward view.Part) view.Part {
	later := s.course.Steps[s.index+1:]
	if !game.CanBePlayed(s.Exercise) || slices.ContainsFunc(later, func(e exercises.Exercise) bool { return !e.Extra }) {
		return onward
	}
	button := playCommand(s.step)
	button.Action = "play-finished"
	button.Label = "Play your game"
	return view.Row(button, onward)
}

func playCommand(s *step) view.Command {
	start := func(files map[string]string) screen.Screen {
		return play.New(play.Setup{
			Browser: s.python, Messages: s.page.Messages, Step: s.Exercise, Files: files,
			Seed: strconv.Itoa(s.page.Browser.Random(math.MaxInt32)), GoTo: s.editor.goTo,
		})
	}
	return view.Command{
		Action: "play-code", Label: "Play", Tip: "Play your own game", Icon: "play", Once: true,
		Run: func() { s.host(start) },
	}
}

func looseCommand(s *step) view.Command {
	start := func(files map[string]string) screen.Screen { return loose.New(looseSetup(s, files)) }
	command := view.Command{
		Action: "let-loose", Label: "Let loose", Tip: "Play a real game with it", Icon: "play", Once: true,
		Run: func() { s.host(start) },
	}
	if !slices.ContainsFunc(s.editor.steps, func(e exercises.Exercise) bool { return s.Store.HasPassed(e.ID) }) {
		command.Disabled = true
		command.Tip = "Pass a check first. Then you can play a real game with it."
	}
	return command
}

func looseSetup(s *step, files map[string]string) loose.Setup {
	return loose.Setup{
		Page: s.page, Browser: s.python, Step: s.Exercise, Files: files, GoTo: s.editor.goTo,
		Link: func(c exercises.Case) string { return address(s.Exercise.ID, c, false).Fragment },
	}
}

// openCourseCase shows a case that is a course's own game, and reports whether it is one. It runs no code.
func openCourseCase(s *step, c exercises.Case) (taken bool) {
	if !wild.IsGame(c) {
		return false
	}
	game, err := loose.Open(looseSetup(s, s.files()), c)
	if err != nil {
		s.page.Messages.Alert("The game in this link", err)
		return true
	}
	again := func() {
		s.setStage(nil)
		openCourseCase(s, c)
	}
	s.stage = &guest{Screen: game, step: s, again: again, name: c}
	s.page.Screens.ShowAddress()
	return true
}
