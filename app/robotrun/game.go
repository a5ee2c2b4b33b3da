// Package robotrun puts RobotWars Run on the page: its tools, choices, records and daily run.
package robotrun

import (
	"strconv"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/robotwars"
	"robotworld/engine"
	"robotworld/engine/run"
)

// Game is RobotWars Run on the page.
type Game struct {
	play.AnySeed // each one deals fair first waves
	play.NoPuzzles
	play.NoPar
}

// Rules implements [play.Game].
func (Game) Rules() engine.Game { return run.Game{} }

// Profile implements [play.Game].
func (Game) Profile(int) play.Profile {
	wars := robotwars.Game{}.Profile(1)
	return play.Profile{
		Title: "RobotWars Run", Short: "Run", TabAction: "run",
		Lessons: lessons, Tips: tips,
		Steps: wars.Steps, Keys: wars.Keys,
		Stage: runs.StageOf,
		Blank: wars.Blank, Single: "@",
		UnderBoardHeight: 84, ForeseesDeath: true, KeepsRecords: true,
	}
}

var lessons = []play.Lesson{
	{Picture: "robot → scrap player", Text: "Each robot steps toward you. Lure them into scrap and each other."},
	{Picture: "robot → ← robot", Text: "A wreck scores 10. Several in one turn score far more."},
	{Picture: "push leap decoy ?", Text: "Clear a wave to choose an upgrade. The waves never end."},
}

var tips = []string{
	"Dashed squares are fatal. Point at a marked square, or press and hold it, to see where the robots would go.",
	"A teleport is safe if you have one in hand. Otherwise it is a gamble, and its button shows your chance.",
	"Wait it out stays until the wave is cleared or you are caught. " +
		"It earns a safe teleport, or more for a crowd. You can hold 3.",
	"To use a tool, choose it and then a marked square or a direction. Its uses are kept from wave to wave.",
	"Undo, a hint or playing on from a replay makes the run practice, which sets no record.",
}

// Assess has no par to find.
func (Game) Assess(engine.World, engine.Pace) (play.Assessment, error) {
	return play.Assessment{Text: "A run has no par: it goes on until the player is caught."}, nil
}

// Controls implements [play.Game].
func (Game) Controls(m *play.Match) play.Controls {
	return &controls{match: m, moment: newMoment()}
}

// Purpose implements [play.Game].
func (Game) Purpose(m *play.Match) play.Purpose { return ownRun{runs.Purpose(m), m} }

// GoesOnFrom implements [play.Game].
func (Game) GoesOnFrom(host play.Host, l link.Link) func(link.Link) bool {
	return runs.GoesOnFrom(host, l)
}

// FirstWave implements [play.Game].
func (Game) FirstWave(setup engine.Fields) int {
	first, _ := strconv.Atoi(setup[run.WaveKey]) // dealing refuses a wrong one
	return max(first, 1)
}

// Wave implements [play.Game].
func (Game) Wave(w engine.World) int { return w.(*run.World).Wave() }
