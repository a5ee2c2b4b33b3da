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

// Puzzles implements [play.TaskSource].
func (Game) Puzzles() (links []link.Link) {
	for _, r := range ladder() {
		links = append(links, link.Link{}.Start(r.Record()).WithTitle(r.Title).Set(engine.ParKey, strconv.Itoa(r.Par)))
	}
	return links
}

// Dials implements [play.TaskSource].
func (g Game) Dials() []play.Dial {
	usual := (&settingsForm{rules: g.rules, version: g.rules.Version()}).valuesOf(robots.Classic(), nil)
	dials := []play.Dial{{Key: "size", Label: "Size", Usual: usual["width"] + "x" + usual["height"]}}
	keys := []string{"scrap", "walls"}
	for _, robot := range g.rules.RobotCounts(g.rules.Version()) {
		keys = append(keys, robot.Key)
	}
	for _, key := range keys {
		dials = append(dials, play.Dial{Key: key, Label: view.Capital(key), Usual: cmp.Or(usual[key], "0")})
	}
	return dials
}
