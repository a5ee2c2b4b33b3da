package robotrun

import (
	"robotworld/app/play/records"
	"robotworld/engine"
	"robotworld/engine/run"
)

var runs = &records.Game{
	Rules: run.Game{}, DailyVersion: 1, DailyAction: "daily-run",
	Title: "RobotWars Run", Noun: "run", Stage: "Wave", Again: "Same waves",
	Result: func(w engine.World) (score, wave int) { return w.(*run.World).Score(), w.(*run.World).Wave() },
}
