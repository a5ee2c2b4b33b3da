package play

import (
	"slices"

	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/app/view/scene"
)

// Commands lists what can be asked for, in the order of the toolbar.
func (s *Screen) Commands() []view.Command {
	m := s.match
	history := []view.Command{
		{
			Action: "new", Label: "New game", Icon: "new", Keys: "N", Feature: link.New, Place: view.Bar,
			Once: true, Run: m.Navigate.NewGame,
		},
		{
			Action: "undo", Label: "Undo", Icon: "undo", Keys: "U", Feature: link.Undo, Place: view.Bar,
			Disabled: m.Turn() == 0 && m.undoNewGame() == nil, Run: m.undo,
		},
		{
			Action: "redo", Label: "Redo", Icon: "redo", Keys: "Y", Feature: link.Undo, Place: view.WideBar,
			Disabled: m.Turn() == m.session.Len(), Run: m.redo,
		},
	}
	own := slices.Concat(s.controls.Commands(), s.mapCommand(), s.pointerSwitches())
	looking := []view.Command{
		{Action: "replay", Label: "Replay", Icon: "replay", Place: view.Menu, Run: m.EnterReplay},
		{
			Action: "explain", Label: "Explain this turn", Icon: "hint", Place: view.Menu,
			Run: func() { toggleExplaining(m) },
		},
		{
			Action: "survey", Label: "Tell where things are", Icon: "explore", Keys: "T", Place: view.Menu,
			Run: func() { m.Messages.Say(m.World().Survey()) },
		},
	}
	return slices.Concat(history, m.purpose.Commands(own), looking)
}

// mapCommand shows all of a board that may be larger than the window.
func (s *Screen) mapCommand() []view.Command {
	const alwaysFits = 8
	side := max(s.squares.Width(), s.squares.Height())
	if side <= alwaysFits || side <= scene.SmallSide && !s.profile.CloseUp {
		return nil
	}
	command := view.Command{
		Action: "whole-map", Label: "Map", Icon: "map", Keys: "M", Place: view.Menu,
		Pressed: view.Pressed(s.wholeMap), Run: func() { s.wholeMap = !s.wholeMap },
	}
	switch {
	case s.profile.CloseUp && s.match.Playing():
		command.Place = view.UnderBoard
	case s.profile.CloseUp: // on a phone the ending needs that row's room
		command.Place = view.WideUnderBoard
	}
	return []view.Command{command}
}

// HintCommand returns the toolbar's Hint button, for a game that gives hints.
func HintCommand(run func()) view.Command {
	return view.Command{
		Action: "hint", Label: "Hint", Icon: "hint", Keys: "H", Feature: link.Hint, Place: view.Bar, Run: run,
	}
}

// SettingsCommand returns the toolbar's Settings button, for a game that has a [SettingsForm].
func SettingsCommand(run func()) view.Command {
	return view.Command{
		Action: "settings", Label: "Settings", Icon: "settings", Feature: link.Settings, Place: view.WideBar, Run: run,
	}
}

// RestartCommand returns the command that goes back to the start.
func (m *Match) RestartCommand(place view.Place) view.Command {
	return view.Command{Action: "restart", Label: "Restart", Icon: "restart", Place: place, Run: m.restart}
}

// ShareCommand returns the command that shows a link to the position.
func (m *Match) ShareCommand(place view.Place) view.Command {
	return view.Command{Action: "share", Label: "Share", Icon: "share", Place: place, Run: func() {
		m.Share.ShowGame(m.link, m.SharedRecord())
	}}
}

// NewGameCommand returns a button for an ending that deals again.
func (m *Match) NewGameCommand(label string) view.Command {
	return view.Command{
		Action: "again", Label: label, Feature: link.New, Primary: true, Once: true, Run: m.Navigate.NewGame,
	}
}

// RetryCommand returns a button for an ending that goes back to the start.
func (m *Match) RetryCommand() view.Command {
	return view.Command{Action: "retry", Label: "Try again", Primary: true, Run: m.restart}
}

// UndoCommand returns a button for an ending that takes the last move back.
func (m *Match) UndoCommand() view.Command {
	return view.Command{Action: "take-back", Label: "Undo", Feature: link.Undo, Run: m.undo}
}
