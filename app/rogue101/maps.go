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
	way := func(action, label, detail string, run func()) view.Command {
		return view.Command{Action: action, Label: label, Detail: detail, Run: run}
	}
	ways := []view.Command{way("dungeon", "Dungeon", aboutDungeon, open(frame.Switch(g.rules)))}
	if rogue.KeepsScore(g.rules.Version()) {
		ways = append(ways, dungeons.Ways(host)...)
		version1 := frame.DealVersion(g.rules, 1, nil)
		ways = append(ways, way("long-dungeon", longDungeon, aboutLongDungeon, open(version1)))
	}
	return append(ways, way("maps", "Maps", "Small drawn levels, all in sight.", func() { showMaps(host, g.rules) }))
}

// Puzzles implements [play.Game]. The maps have no par, so the builder does not list them.
func (Game) Puzzles() []link.Link { return nil }

// NamesBoardOf implements [play.Game].
func (Game) NamesBoardOf(l link.Link) bool {
	isLinked := func(m rogue.Map) bool { return m.Title == l.Title() && m.Board == l.Board() }
	return slices.ContainsFunc(rogue.Maps(), isLinked)
}

func showMaps(host play.Host, rules rogue.Game) {
	frame := host.Navigate.Link()
	card := func(title, about string, l link.Link) view.Command {
		start := host.Dialogs.Closing(func() { host.Navigate.Start(l) })
		return view.Command{Action: "map", Class: "card", Label: title, Detail: about, Run: start}
	}
	cards := []view.Part{card("A new dungeon", aboutDungeon, frame.Switch(rules))}
	for _, m := range rogue.Maps() {
		if l := frame.Deal(rules, engine.BoardSetup(m.Board)); l.Record.Version <= rules.Version() {
			// The title is part of the autosave's name, so it is stored data. Never reword it.
			drawn := card(m.Title, m.About, l.WithTitle(m.Title))
			drawn.Board = view.StartPicture(l.Record)
			cards = append(cards, drawn)
		}
	}
	if rules.Version() > 1 { // or else a new dungeon is the long one
		cards = append(cards, card(longDungeon, aboutLongDungeon, frame.DealVersion(rules, 1, nil)))
	}
	advice := view.Soft("To play a map file of your own, choose Edit and then Open.")
	parts := []view.Part{view.NewBox("items", cards...), advice}
	host.Dialogs.Push(view.Dialog{Title: "Maps", Body: func() []view.Part { return parts }})
}
