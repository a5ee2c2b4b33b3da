package robotwars

import (
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine/robots"
)

// Ways implements [play.WayLister].
func (g Game) Ways(from *play.Match) []view.Command {
	classic := from.Dialogs.Closing(func() { from.StartClassic(g.rules) })
	daily := dailyCommand(from)
	daily.Icon, daily.Class = "", ""
	ways := []view.Command{
		{Action: "classic-game", Label: "Classic", Detail: "Three robots, and always a way to win.", Run: classic},
		daily,
		{Action: "puzzles", Label: "Puzzles", Detail: "Twelve boards that teach the game.", Run: func() { showPuzzles(from) }},
	}
	for _, preset := range robots.Presets() {
		if preset.Settings.Mode == robots.Solo {
			continue
		}
		l := from.Link().Deal(g.rules, preset.Settings.Fields())
		ways = append(ways, view.Command{
			Action: string(preset.Settings.Mode), Label: "Two players: " + preset.Name, Detail: preset.About,
			Run: from.Dialogs.Closing(func() { from.Navigate.OpenUnfinished(l) }),
		})
	}
	return ways
}
