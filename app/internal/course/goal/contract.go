package goal

import (
	"strconv"

	"robotworld/app/play"
	"robotworld/engine"
)

// All that coursework asks of a game is asked here.

// Profile returns the fixed facts about one version of a game.
func Profile(game play.Game, _ int) play.Profile { return game.Profile() }

// TaskVersion returns the version of a task that names no version, seed or board.
func TaskVersion(game play.Game) int { return min(game.Rules().Version(), 2) }

// HasPar reports whether a game's boards have a par.
func HasPar(game play.Game) bool {
	_, has := game.(play.ParFinder)
	return has
}

// ParUpTo is for a game that has par.
func ParUpTo(game play.Game, start engine.World, most int, pace engine.Pace) (par, effort int, err error) {
	return game.(play.ParFinder).ParUpTo(start, most, pace)
}

// FirstWave is 0 in a game without waves.
func FirstWave(game play.Game, setup engine.Fields) int {
	if _, has := game.(play.WaveCounter); !has {
		return 0
	}
	first, _ := strconv.Atoi(setup["wave"]) // dealing refuses a wrong one
	return max(first, 1)
}

// Wave is 0 in a game without waves.
func Wave(game play.Game, w engine.World) int {
	if counter, has := game.(play.WaveCounter); has {
		return counter.Wave(w)
	}
	return 0
}
