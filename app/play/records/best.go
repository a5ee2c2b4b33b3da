package records

import (
	"fmt"

	"robotworld/app/internal/scores"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

func (g *Game) bestTitle() string { return "Best " + g.Noun + "s" }

// Ways returns the daily game and the best games, for [play.Game.Ways].
func (g *Game) Ways(host play.Host) []view.Command {
	best := g.bestCommand(host)
	best.Detail = "Your ten best, to watch again."
	return append(g.DailyCommands(host), best)
}

// MenuCommand opens the best games from the game's menu.
func (g *Game) MenuCommand(host play.Host) view.Command {
	best := g.bestCommand(host)
	best.Icon = "trophy"
	best.Place = view.Menu
	best.Site = true
	return best
}

func (g *Game) bestCommand(host play.Host) view.Command {
	return view.Command{Action: "best-" + g.Noun + "s", Label: g.bestTitle(), Run: func() { g.showBest(host) }}
}

func (k *keeper) best() []scores.Entry { return k.store.Best(k.Match.Record().Version) }

// showBest lists the newest version's games first.
func (g *Game) showBest(host play.Host) {
	var games []view.Part
	for version := g.Rules.Version(); version > 0; version-- {
		for i, entry := range g.store(host).Best(version) {
			games = append(games, g.bestButton(host, i+1, entry))
		}
	}
	parts := []view.Part{
		view.Soft("Your ten best " + g.Noun + "s are kept here, to watch again or to share. Practice sets no record."),
		view.NewBox("items", games...),
	}
	host.Dialogs.Push(view.Dialog{Title: g.bestTitle(), Class: "menu", Body: func() []view.Part { return parts }})
}

func (g *Game) bestButton(host play.Host, place int, entry scores.Entry) view.Command {
	l := host.Navigate.Link().Switch(g.Rules).Position(entry.Record)
	button := view.Command{
		Action: "best-" + g.Noun, Icon: "replay", Label: fmt.Sprintf("%d. %s", place, g.describe(entry)),
		Detail: entry.Day + " · seed " + engine.Quote(entry.Record.Seed),
		Run:    host.Dialogs.Closing(func() { host.Navigate.Open(l) }),
	}
	if entry.Record.Version < g.Rules.Version() {
		button.Detail += fmt.Sprint(" · version ", entry.Record.Version)
	}
	return button
}
