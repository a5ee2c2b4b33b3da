package workshop

import (
	"math"
	"strconv"

	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/play"
	"robotworld/app/view"
	"robotworld/engine/exercises/game"
)

// courseCommands are a course's own buttons, beside Check and Watch. One that has a board to show uses [step.host].
func courseCommands(s *step) (commands []view.Command) {
	if game.CanBePlayed(s.exercise) {
		commands = append(commands, playCommand(s))
	}
	return commands
}

func playCommand(s *step) view.Command {
	start := func(files map[string]string) screen.Screen {
		return play.New(play.Setup{
			Browser: &s.python, Messages: s.page.Messages, Step: s.exercise, Files: files,
			Seed: strconv.Itoa(s.page.Browser.Random(math.MaxInt32)), GoTo: s.editor.goTo,
		})
	}
	return view.Command{
		Action: "play-code", Label: "Play", Tip: "Play your own game", Icon: "play", Once: true,
		Run: func() { s.host(start) },
	}
}
