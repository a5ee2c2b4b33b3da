package loose

import (
	"slices"

	"robotworld/app/play"
	"robotworld/app/view"
)

// purpose is play that sets no record, and whose link leads to the workshop.
type purpose struct {
	play.FreePlay
	screen *Screen
}

func (purpose) WayBack() func() { return nil }

func (purpose) Panel() view.Part { return nil }

func (p purpose) Commands(own []view.Command) []view.Command {
	return slices.Concat([]view.Command{p.Match.RestartCommand(view.Menu)}, own, []view.Command{p.shareCommand()})
}

func (p purpose) Ending(own play.Ending) play.Ending {
	own.Commands = []view.Command{p.Match.RetryCommand(), p.Match.NewGameCommand("New game")}
	return own
}

func (p purpose) shareCommand() view.Command {
	command := p.Match.ShareCommand(view.Bar)
	command.Run = func() {
		c, err := p.screen.piece.Case(p.Match.SharedRecord())
		if err != nil {
			p.Match.Messages.Refuse(err)
			return
		}
		address := p.Match.Share.Site.Address + "#" + p.screen.setup.Link(c)
		p.Match.Share.ShowToCopy("Share", "This link shows the game. It holds none of your code.", address)
	}
	return command
}

// navigator deals the next game with the same piece.
type navigator struct {
	play.Navigator
	screen *Screen
}

func (n navigator) NewGame() { n.screen.newGame() }

// unreported tells no page around this one of a result, since the student has made the opponent.
type unreported struct{ play.Device }

func (unreported) Report(play.GameReport) {}
