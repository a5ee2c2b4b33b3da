package records

import (
	"fmt"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

func (g *Game) bestTitle() string { return "Best " + g.Noun + "s" }

// Ways returns the daily game and the best games, for a [play.WayLister].
func (g *Game) Ways(from *play.Match) []view.Command {
	best := g.bestCommand(from)
	best.Detail = "Your ten best, to watch again."
	return []view.Command{g.dailyCommand(from), best}
}

// MenuCommand opens the best games from the game's menu.
func (k Keeper) MenuCommand() view.Command {
	best := k.game.bestCommand(k.match)
	best.Icon, best.Place, best.Site = "trophy", view.Menu, true
	return best
}

func (g *Game) bestCommand(m *play.Match) view.Command {
	return view.Command{Action: "best-" + g.Noun + "s", Label: g.bestTitle(), Run: func() { g.showBest(m) }}
}

func (g *Game) showBest(m *play.Match) {
	var games []view.Part
	for i, entry := range g.book(m).Best() {
		l := m.Link().Switch(g.Rules).Position(entry.Record)
		games = append(games, view.Command{
			Action: "best-" + g.Noun, Icon: "replay", Label: fmt.Sprintf("%d. %s", i+1, g.describe(entry)),
			Detail: entry.Day + " · seed " + engine.Quote(entry.Record.Seed), Run: m.Dialogs.Closing(func() { m.Navigate.Open(l) }),
		})
	}
	parts := []view.Part{
		view.Soft("Your ten best " + g.Noun + "s are kept here, to watch again or to share. Practice sets no record."),
		view.NewBox("items", games...),
	}
	m.Dialogs.Push(view.Dialog{Title: g.bestTitle(), Class: "menu", Body: func() []view.Part { return parts }})
}
