package play

import (
	"strconv"

	"robotworld/app/input"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// AnySeed is for a [Game] in which every seed deals a fair start.
type AnySeed struct{}

// ChooseSeed takes the random number as it is.
func (AnySeed) ChooseSeed(_ link.Link, random int, _ engine.Pace) (string, error) {
	return strconv.Itoa(random), nil
}

// OnlyFreePlay is for a [Game] with no daily game and no records.
type OnlyFreePlay struct{}

// Purpose returns [FreePlay].
func (OnlyFreePlay) Purpose(m *Match) Purpose { return FreePlay{m} }

// GoesOnFrom returns nil.
func (OnlyFreePlay) GoesOnFrom(Host, link.Link) func(link.Link) bool { return nil }

// NoWays is for a [Game] that is reached only by its tab.
type NoWays struct{}

// Ways returns none.
func (NoWays) Ways(Host) []view.Command { return nil }

// UsualTab is for a [Game] whose tab leads to the game that was last open, finished or not.
type UsualTab struct{}

// Unfinished reports false.
func (UsualTab) Unfinished(Host) (link.Link, bool) { return link.Link{}, false }

// NoPuzzles is for a [Game] with no ready-made boards.
type NoPuzzles struct{}

// Puzzles returns none.
func (NoPuzzles) Puzzles() []link.Link { return nil }

// NamesBoardOf reports false.
func (NoPuzzles) NamesBoardOf(link.Link) bool { return false }

// NoPar is for a [Game] that has no solver.
type NoPar struct{}

// HasPar reports false.
func (NoPar) HasPar() bool { return false }

// BoardSettings returns none.
func (NoPar) BoardSettings() []Setting { return nil }

// ParUpTo finds no par.
func (NoPar) ParUpTo(engine.World, int, engine.Pace) (par, effort int, err error) { return 0, 0, nil }

// NoWaves is for a [Game] that can be won.
type NoWaves struct{}

// FirstWave returns 0.
func (NoWaves) FirstWave(engine.Fields) int { return 0 }

// Wave returns 0.
func (NoWaves) Wave(engine.World) int { return 0 }

// NoPreview is for [Controls] that cannot say what a move would do.
type NoPreview struct{}

// Preview reports false.
func (NoPreview) Preview(grid.Point) (Preview, bool) { return Preview{}, false }

// UsualKeys is for [Controls] in which a movement key always means one step.
type UsualKeys struct{}

// TakeKey reports false.
func (UsualKeys) TakeKey(input.Intent) bool { return false }

// Phase returns [Moving].
func (UsualKeys) Phase() Phase { return Moving }

// NoStages is for [Controls] that show each turn in one go.
type NoStages struct{}

// Stages returns none.
func (NoStages) Stages() []Stage { return nil }

// Celebrate does nothing.
func (NoStages) Celebrate() {}
