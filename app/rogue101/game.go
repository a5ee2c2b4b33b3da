// Package rogue101 puts Rogue One-oh-One on the page: its pack, tools, journeys and maps.
package rogue101

import (
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
	"robotworld/engine/rogue"
)

// Game is Rogue One-oh-One on the page. The zero value has the standard rules.
type Game struct {
	play.AnySeed // every dungeon can be finished
	play.UsualTab
	play.NoPar
	play.NoWaves
	rules rogue.Game
}

// New returns Rogue with rules that may have creatures and items of your own.
func New(rules rogue.Game) Game { return Game{rules: rules} }

// Rules implements [play.Game].
func (g Game) Rules() engine.Game { return g.rules }

// Purpose implements [play.Game].
func (Game) Purpose(m *play.Match) play.Purpose { return dungeons.Purpose(m) }

// GoesOnFrom implements [play.Game].
func (Game) GoesOnFrom(host play.Host, l link.Link) func(link.Link) bool {
	return dungeons.GoesOnFrom(host, l)
}

// Assess says whether the amulet and the exit can be reached.
func (Game) Assess(start engine.World, _ engine.Pace) (play.Assessment, error) {
	world := start.(*rogue.World)
	ok, text := world.Feasibility()
	if _, levels := world.View().Depth(); levels > 1 && world.CanBeFinished() {
		text = "A win takes all " + engine.Count(levels, "level") + ", the amulet and the exit: some hundreds of turns."
	}
	return play.Assessment{Text: text, Doubtful: !ok}, nil
}

// Controls implements [play.Game].
func (g Game) Controls(m *play.Match) play.Controls {
	c := &controls{match: m, rules: g.rules}
	if !rogue.MarksThreats(m.Record().Version) {
		return c
	}
	return newTactics(c)
}
