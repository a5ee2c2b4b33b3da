package rogue101

import (
	"slices"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

// Ways implements [play.WayLister].
func (g Game) Ways(from *play.Match) []view.Command {
	dungeon := from.Link().Switch(g.rules)
	return []view.Command{
		{Action: "dungeon", Label: "Dungeon", Detail: "Five dark levels, different every time.", Run: from.Dialogs.Closing(func() { from.Navigate.OpenUnfinished(dungeon) })},
		{Action: "maps", Label: "Maps", Detail: "Small drawn levels, all in sight.", Run: func() { showMaps(from, g.rules) }},
	}
}

// NamesBoardOf implements [play.BoardNamer].
func (Game) NamesBoardOf(l link.Link) bool {
	return slices.ContainsFunc(rogue.Maps(), func(m rogue.Map) bool { return m.Title == l.Title() && m.Board == l.Get("board") })
}

func showMaps(match *play.Match, rules rogue.Game) {
	card := func(title, about string, setup engine.Fields) view.Part {
		l := match.Link().Deal(rules, setup)
		if setup != nil {
			l = l.Set("title", title)
		}
		return view.Command{Action: "map", Class: "card", Label: title, Detail: about, Run: match.Dialogs.Closing(func() { match.Navigate.Start(l) })}
	}
	match.Dialogs.Push(view.Dialog{Title: "Maps", Body: func() []view.Part {
		cards := []view.Part{card("A new dungeon", "Five dark levels, different every time.", nil)}
		for _, m := range rogue.Maps() {
			cards = append(cards, card(m.Title, m.About, engine.Fields{"board": m.Board}))
		}
		return []view.Part{view.NewBox("items", cards...), view.Soft("To play a map file of your own, choose Edit and then Open.")}
	}})
}
