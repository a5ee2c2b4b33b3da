package robotwars

import (
	"cmp"
	"strconv"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
)

// Puzzles implements [play.Game].
func (Game) Puzzles() (links []link.Link) {
	for _, p := range ladder() {
		links = append(links, link.Link{}.Start(p.Record()).WithTitle(p.Title).Set(engine.ParKey, strconv.Itoa(p.Par)))
	}
	return links
}

// BoardSettings implements [play.Game].
func (g Game) BoardSettings() []play.Setting {
	usual := (&settingsForm{rules: g.rules, version: g.rules.Version()}).valuesOf(robots.Classic(), nil)
	settings := []play.Setting{{Key: robots.SizeKey, Label: "Size", Usual: sizeOf(usual)}}
	keys := append([]string{robots.ScrapKey, robots.WallsKey}, g.rules.RobotKeys(g.rules.Version())...)
	for _, key := range keys {
		settings = append(settings, play.Setting{Key: key, Label: view.Capital(key), Usual: cmp.Or(usual[key], "0")})
	}
	return settings
}
