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

// Ways implements [play.Game].
func (g Game) Ways(host play.Host) []view.Command {
	frame := host.Navigate.Link()
	open := func(l link.Link) func() { return host.Dialogs.Closing(func() { host.Navigate.OpenUnfinished(l) }) }
	ways := []view.Command{{Action: "dungeon", Label: "Dungeon", Detail: aboutDungeon, Run: open(frame.Switch(g.rules))}}
	if rogue.KeepsScore(g.rules.Version()) {
		ways = append(ways, dungeons.Ways(host)...)
		ways = append(ways, view.Command{Action: "long-dungeon", Label: longDungeon, Detail: aboutLongDungeon, Run: open(frame.DealVersion(g.rules, 1, nil))})
	}
	return append(ways, view.Command{Action: "maps", Label: "Maps", Detail: "Small drawn levels, all in sight.", Run: func() { showMaps(host, g.rules) }})
}

// Puzzles implements [play.Game]. The maps have no par, so the builder does not list them.
func (Game) Puzzles() []link.Link { return nil }

// NamesBoardOf implements [play.Game].
func (Game) NamesBoardOf(l link.Link) bool {
	return slices.ContainsFunc(rogue.Maps(), func(m rogue.Map) bool { return m.Title == l.Title() && m.Board == l.Board() })
}

func showMaps(host play.Host, rules rogue.Game) {
	frame := host.Navigate.Link()
	card := func(title, about string, l link.Link) view.Part {
		return view.Command{Action: "map", Class: "card", Label: title, Detail: about, Run: host.Dialogs.Closing(func() { host.Navigate.Start(l) })}
	}
	host.Dialogs.Push(view.Dialog{Title: "Maps", Body: func() []view.Part {
		cards := []view.Part{card("A new dungeon", aboutDungeon, frame.Switch(rules))}
		for _, m := range rogue.Maps() {
			if l := frame.Deal(rules, engine.Fields{engine.BoardKey.String(): m.Board}); l.Record.Version <= rules.Version() {
				cards = append(cards, card(m.Title, m.About, l.WithTitle(m.Title)))
			}
		}
		if rules.Version() > 1 { // or else a new dungeon is the long one
			cards = append(cards, card(longDungeon, aboutLongDungeon, frame.DealVersion(rules, 1, nil)))
		}
		return []view.Part{view.NewBox("items", cards...), view.Soft("To play a map file of your own, choose Edit and then Open.")}
	}})
}
