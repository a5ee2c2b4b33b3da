package rogue101

import (
	"robotworld/app/play/records"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

var dungeons = &records.Game{
	Rules: rogue.Game{}, DailyVersion: 2, DailyAction: "daily-dungeon", Dark: true,
	Title: "Rogue One-oh-One", Noun: "dungeon", Stage: "Level", Won: "Escaped", Again: "Same dungeon",
	Result: func(w engine.World) (score, level int) {
		level, _ = w.(*rogue.World).View().Depth()
		return w.(*rogue.World).Score(), level
	},
	Applies: func(r engine.Record) bool {
		return rogue.KeepsScore(r.Version) && len(r.Setup) == 0 && len(engine.CustomRules(r.Game)) == 0
	},
}
