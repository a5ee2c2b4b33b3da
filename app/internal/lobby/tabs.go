package lobby

import (
	"slices"
	"strings"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// Tabs returns a button for each game. They have the games' full titles if there is room.
func (l *Lobby) Tabs(roomy bool) (tabs []view.Command) {
	subject := l.screens.Subject()
	for _, game := range l.opener.Games {
		rules := game.Rules()
		profile := play.NewestProfile(game)
		tab := view.Command{
			Action: profile.TabAction, Label: profile.Short, Picture: view.SpriteOf(rules, "player"),
			Run: func() { l.PressTab(game) },
		}
		if tab.Action == "" {
			tab.Action = "game-" + rules.Name()
		}
		if !subject.Homework {
			tab.Pressed = view.Pressed(l.isOpen(game) && !subject.Aside)
		}
		if roomy && !subject.Homework {
			tab.Label = profile.Title
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

func (l *Lobby) isOpen(game play.Game) bool {
	m := l.Match()
	return m != nil && m.Session().Game().Name() == game.Rules().Name()
}

// PressTab implements [play.Navigator]. It leads back to where a game was left, and from
// there to the player's own game. An open editor goes along, unless the tab is only for playing on.
func (l *Lobby) PressTab(game play.Game) {
	unfinished, playsOn := game.Unfinished(l.host)
	editing := l.screens.Subject().Editing && !playsOn
	isOwn := l.isOpen(game) && play.IsOwnGame(l.Link())
	if isOwn && !editing {
		l.last.LeaveReplay()
	}
	switch {
	case l.isOpen(game) && editing:
	case isOwn && (!playsOn || l.Match().Playing()):
		l.screens.PopTo(l.last)
	case playsOn:
		l.OpenUnfinished(unfinished)
	case l.isOpen(game):
		l.Go(resumeAmong(l.history.ownLinks, l.Link(), game.Rules()))
	default:
		r := resumeAmong(l.history.lastLinks, l.Link(), game.Rules())
		r.Link = r.Link.WithEditing(editing)
		l.Go(r)
	}
}

// ownSettings offers the settings that the player has last chosen for a game, if there are any.
func (l *Lobby) ownSettings(game play.Game) []view.Command {
	own, found := l.opener.Saves.OwnSettings(game.Rules())
	if !found {
		return nil
	}
	var setup []string
	for key, value := range own.Record.Setup {
		setup = append(setup, key+" "+value)
	}
	slices.Sort(setup)
	if !own.Fair() {
		setup = append(setup, "any deal")
	}
	return []view.Command{{
		Action: "own-settings", Label: "Your settings", Detail: engine.Sentence(strings.Join(setup, ", ")),
		Run: l.host.Dialogs.Closing(func() { l.StartWithSettings(own) }),
	}}
}

// WaysCommand returns the tab that lists all the ways to play, with further parts after the games' own.
func (l *Lobby) WaysCommand(further func() []view.Part) view.Command {
	body := func() (parts []view.Part) {
		for _, game := range l.opener.Games {
			if ways := append(game.Ways(l.host), l.ownSettings(game)...); ways != nil {
				title := view.Heading(play.NewestProfile(game).Title)
				parts = append(parts, title, view.NewBox("cards", view.Buttons(ways)...))
			}
		}
		return append(parts, further()...)
	}
	return view.Command{
		Action: "ways", Label: "Ways to play", Icon: "ways", Class: "all-ways", Feature: link.New,
		Run: func() { l.host.Dialogs.Push(view.Dialog{Title: "Ways to play", Body: body}) },
	}
}
