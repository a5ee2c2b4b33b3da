package play

import (
	"maps"
	"slices"

	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine"
)

// Commands lists what can be asked for, in the order of the toolbar.
func (s *Screen) Commands() []view.Command {
	m := s.match
	share, restart := view.Bar, view.WideBar
	if m.link.Embedded() {
		share, restart = view.WideBar, view.Bar
	}
	return slices.Concat(
		[]view.Command{
			{Action: "new", Label: "New game", Icon: "new", Keys: "N", Tool: link.New, Place: view.Bar, Once: true, Run: m.Navigate.NewGame},
			{Action: "undo", Label: "Undo", Icon: "undo", Keys: "U", Tool: link.Undo, Place: view.Bar, Disabled: m.Turn() == 0 && !m.replacedAGame(), Run: m.undo},
			{Action: "redo", Label: "Redo", Icon: "redo", Keys: "Y", Tool: link.Undo, Place: view.WideBar, Disabled: m.Turn() == m.session.Len(), Run: m.redo},
			{Action: "restart", Label: "Restart", Icon: "restart", Place: restart, Run: m.restart},
		},
		waysBack(m),
		s.controls.Commands(),
		s.mapCommand(),
		s.handSwitches(),
		[]view.Command{
			{Action: "share", Label: "Share", Icon: "share", Place: share, Run: func() { m.Share.ShowGame(m.link, m.SharedRecord()) }},
			{Action: "edit", Label: "Edit", Icon: "edit", Tool: link.Edit, Place: view.WideBar, Run: m.Navigate.Edit},
			{Action: "replay", Label: "Replay", Icon: "replay", Place: view.Menu, Run: m.enterReplay},
			{Action: "explain", Label: "Explain this turn", Icon: "hint", Place: view.Menu, Run: func() { toggleExplaining(m) }},
			{Action: "survey", Label: "Tell where things are", Icon: "explore", Keys: "T", Place: view.Menu, Run: func() { m.Messages.Say(m.World().Survey()) }},
		})
}

// mapCommand shows all of a board that may be larger than the window.
func (s *Screen) mapCommand() []view.Command {
	const alwaysFits = 8
	place := view.Menu
	if s.profile.CloseUp {
		place = view.Deck
	}
	if side := max(s.squares.Width(), s.squares.Height()); side <= alwaysFits || side <= scene.SmallSide && !s.profile.CloseUp {
		return nil
	}
	return []view.Command{{Action: "whole-map", Label: "Map", Icon: "map", Keys: "M", Place: place, Pressed: view.Pressed(s.wholeMap), Run: func() {
		s.wholeMap = !s.wholeMap
	}}}
}

// waysBack lead to the game before, the best result and the usual settings, where there are any.
func waysBack(m *Match) (commands []view.Command) {
	if m.Navigate.CanGoBack() {
		commands = append(commands, view.Command{Action: "back", Label: "Back to the previous game", Icon: "previous", Place: view.Menu, Run: m.Navigate.Back})
	}
	if m.keeper.best != nil {
		best := copyBest(m)
		best.Label, best.Icon, best.Place = "Copy my best result", "copy", view.Menu
		commands = append(commands, best)
	}
	settings, remembered := m.Saves.Settings(m.session.Game())
	if remembered && maps.Equal(settings.Record.Setup, m.link.Record.Setup) && settings.Get(engine.FairKey) == m.link.Get(engine.FairKey) {
		commands = append(commands, view.Command{Action: "classic", Label: "Back to classic", Class: "aside", Tool: link.Settings, Site: true, Place: view.Deck, Run: func() {
			m.StartClassic(settings.Record.Game)
		}})
	}
	return commands
}

// KeyHelp returns the help's lines for the keys that are no command's, to go before and after those that are.
func (s *Screen) KeyHelp() (before, after view.KeyList) {
	after = view.KeyList{{"Enter", "In Look mode, play at the cursor"}, {"Arrows Space", "In a replay, step and play"}}
	return s.profile.Keys, after
}
