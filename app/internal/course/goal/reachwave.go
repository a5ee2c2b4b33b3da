package goal

import (
	"fmt"
	"strconv"

	"robotworld/app/play"
	"robotworld/engine"
)

// usualWaves is how many waves must be cleared when a task does not say.
const usualWaves = 2

// reachWave is met when a wave begins, in a game that cannot be won.
type reachWave struct{ wave int }

func (reachWave) Name() string { return "reach" }

func (g reachWave) Number() *Number {
	return &Number{
		Key: engine.ReachKey, Label: "Wave to reach", Least: 2, Most: 200, Value: g.wave,
		Usual: func(game play.Game, setup engine.Fields) int { return game.FirstWave(setup) + usualWaves },
		With:  func(wave int) Goal { return reachWave{wave} },
	}
}

func (g reachWave) Words(int) Words {
	summary := "reach wave " + strconv.Itoa(g.wave)
	return Words{Choice: "Reaching a wave", Summary: summary, Caption: summary}
}

func (reachWave) Suits(game play.Game, version int) error {
	if !hasWaves(game) {
		return fmt.Errorf("%s has no waves to reach", game.Profile(version).Title)
	}
	return nil
}

func (g reachWave) Check(board Board) error {
	if first := board.Game.Wave(board.Start); first >= g.wave {
		return fmt.Errorf("the game begins in wave %d, so the wave to reach must be a later one", first)
	}
	return nil
}

func (reachWave) UsesPar() bool { return false }

func (g reachWave) IsMet(a Attempt) bool { return a.Wave() >= g.wave }

func (reachWave) Rank(a Attempt) Rank { return rankWithoutWin(a) }

func hasWaves(game play.Game) bool { return game.FirstWave(nil) > 0 }
