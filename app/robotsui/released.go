// Package robotsui is the earlier form of package robotwars, for [ui.NewPage].
package robotsui

import (
	"robotworld/app/link"
	"robotworld/app/robotwars"
	"robotworld/app/ui"
	"robotworld/engine"
)

// Game is [robotwars.Game] as a [ui.Game].
type Game struct{}

var game robotwars.Game

// Rules implements [ui.Game].
func (Game) Rules() engine.Game { return game.Rules() }

// Profile implements [ui.Game].
func (Game) Profile() ui.Profile { return game.Profile() }

// ChooseSeed implements [ui.Game].
func (Game) ChooseSeed(l link.Link, random int, pace engine.Pace) (string, error) {
	return game.ChooseSeed(l, random, pace)
}

// Assess implements [ui.Game].
func (Game) Assess(start engine.World, pace engine.Pace) (ui.Assessment, error) {
	return game.Assess(start, pace)
}

// Controls implements [ui.Game].
func (Game) Controls(m *ui.Match) ui.Controls { return ui.ControlsOf(game, m) }
