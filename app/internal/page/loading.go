package page

import (
	"robotworld/app/input"
	"robotworld/app/internal/work"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

// loading is the screen while a game is being opened. It shows the screen
// behind it, and keeps input for the game that is coming.
type loading struct {
	behind Screen // nil before the first game
	work   work.Worker
	cancel func()
	queued []waitingInput
}

// waitingInput is given to the next screen.
type waitingInput struct {
	key      *input.Intent
	pointing *input.Pointing
	action   string
}

// keep holds input back. Once the wait is long enough to show progress, nobody is typing ahead on purpose.
func (l *loading) keep(waiting waitingInput) {
	if _, slow := l.work.Progress(); !slow {
		l.queued = append(l.queued, waiting)
	}
}

func (l *loading) progress() view.Part {
	return view.ProgressOf(&l.work, "Opening the game…", l.cancel)
}

func (l *loading) Content() view.Content {
	content := l.behind.Content()
	content.Busy = true
	return content
}

func (l *loading) Commands() []view.Command {
	commands := l.behind.Commands()
	for i, command := range commands {
		if command.Tool != link.New { // another deal simply takes this one's place
			commands[i].Disabled = false
			commands[i].Run = func() { l.keep(waitingInput{action: command.Action}) }
		}
	}
	return commands
}

func (l *loading) Steps() map[string]grid.Direction {
	if l.behind == nil {
		return nil
	}
	return l.behind.Steps()
}

func (l *loading) KeyHelp() (before, after view.KeyList) { return l.behind.KeyHelp() }

func (l *loading) Press(key input.Intent) (used bool) {
	switch {
	case key.Special == input.Escape && l.work.Running():
		l.cancel()
	case key.HasStep || key.Letter != "":
		l.keep(waitingInput{key: &key})
	default:
		return false
	}
	return true
}

func (l *loading) Point(pointing input.Pointing) (changed bool) {
	if pointing.Gesture == input.Click {
		l.keep(waitingInput{pointing: &pointing})
	}
	return false
}
