package lobby

import (
	"robotworld/app/internal/screen"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

// gameScreen is a game that is played from its own link.
type gameScreen struct {
	*play.Screen
	screen.NoFiles
	rules engine.Record
}

func newGameScreen(game play.Game, playing *play.Screen) *gameScreen {
	return &gameScreen{Screen: playing, rules: RulesOnShow(game, playing.Match())}
}

// RulesOnShow returns a match's game and version, with the page's own pieces if they fit that version.
func RulesOnShow(game play.Game, m *play.Match) engine.Record {
	rules := engine.Record{Game: m.Session().Game(), Version: m.Record().Version}
	if withOwn := game.Rules(); withOwn.Version() >= rules.Version {
		rules.Game = withOwn
	}
	return rules
}

func (g *gameScreen) Subject(screen.Subject) screen.Subject {
	return screen.Subject{Link: g.Match().Link(), Rules: g.rules, Game: g.Screen, Handout: g.handout, NewTab: g.newTab}
}

func (g *gameScreen) Address() screen.Address {
	l := g.Match().Link()
	return screen.Address{Fragment: l.String(), Name: l.SaveName()}
}

func (g *gameScreen) handout() (screen.Handout, error) {
	l := g.Match().Link()
	return screen.Handout{Game: l.Start(g.Match().Record()), Chosen: !l.OpenEnded() && !l.Replays()}, nil
}

func (g *gameScreen) newTab() view.Part {
	m := g.Match()
	position := m.Link().Position(m.SharedRecord()).WithSource(link.FromFrame)
	return m.Share.NewTab(m.Share.Address(position))
}
