package robotwars

import (
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine/robots"
)

// Ways implements [play.Game].
func (g Game) Ways(host play.Host) []view.Command {
	classic := host.Dialogs.Closing(func() { host.StartClassic(g.rules) })
	puzzles := func() { showPuzzles(host) }
	ways := []view.Command{
		{Action: "classic-game", Label: "Classic", Detail: "Three robots, and always a way to win.", Run: classic},
		{Action: "puzzles", Label: "Puzzles", Detail: "Twelve boards that teach the game.", Run: puzzles},
	}
	ways = append(ways, boards.DailyCommands(host)...)
	for _, preset := range robots.Presets() {
		if preset.Settings.Mode == robots.Solo {
			continue
		}
		l := host.Navigate.Link().Deal(g.rules, preset.Settings.Fields())
		ways = append(ways, view.Command{
			Action: string(preset.Settings.Mode), Label: "Two players: " + preset.Name, Detail: preset.About,
			Run: host.Dialogs.Closing(func() { host.Navigate.OpenUnfinished(l) }),
		})
	}
	return ways
}
