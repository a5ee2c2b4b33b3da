package rogue101

import (
	"slices"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

const (
	aboutDungeon     = "Five dark levels, different every time."
	longDungeon      = "Long dungeon (version 1)"
	aboutLongDungeon = "Rooms and corridors, swords and spiders."
)

// Ways implements [play.WayLister].
func (g Game) Ways(from *play.Match) []view.Command {
	open := func(l link.Link) func() { return from.Dialogs.Closing(func() { from.Navigate.OpenUnfinished(l) }) }
	ways := []view.Command{{Action: "dungeon", Label: "Dungeon", Detail: aboutDungeon, Run: open(from.Link().Switch(g.rules))}}
	if rogue.KeepsScore(g.rules.Version()) {
		ways = append(ways, dungeons.Ways(from)...)
		ways = append(ways, view.Command{Action: "long-dungeon", Label: longDungeon, Detail: aboutLongDungeon, Run: open(from.Link().DealVersion(g.rules, 1, nil))})
	}
	return append(ways, view.Command{Action: "maps", Label: "Maps", Detail: "Small drawn levels, all in sight.", Run: func() { showMaps(from, g.rules) }})
}

// NamesBoardOf implements [play.BoardNamer].
func (Game) NamesBoardOf(l link.Link) bool {
	return slices.ContainsFunc(rogue.Maps(), func(m rogue.Map) bool { return m.Title == l.Title() && m.Board == l.Board() })
}

func showMaps(match *play.Match, rules rogue.Game) {
	card := func(title, about string, l link.Link) view.Part {
		return view.Command{Action: "map", Class: "card", Label: title, Detail: about, Run: match.Dialogs.Closing(func() { match.Navigate.Start(l) })}
	}
	match.Dialogs.Push(view.Dialog{Title: "Maps", Body: func() []view.Part {
		cards := []view.Part{card("A new dungeon", aboutDungeon, match.Link().Switch(rules))}
		for _, m := range rogue.Maps() {
			if l := match.Link().Deal(rules, engine.Fields{"board": m.Board}); l.Record.Version <= rules.Version() {
				cards = append(cards, card(m.Title, m.About, l.WithTitle(m.Title)))
			}
		}
		if rules.Version() > 1 { // or else a new dungeon is the long one
			cards = append(cards, card(longDungeon, aboutLongDungeon, match.Link().DealVersion(rules, 1, nil)))
		}
		return []view.Part{view.NewBox("items", cards...), view.Soft("To play a map file of your own, choose Edit and then Open.")}
	}})
}
