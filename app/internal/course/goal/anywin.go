package goal

import (
	"fmt"

	"robotworld/app/play"
	"robotworld/engine"
)

// anyWin is met by every win.
type anyWin struct {
	noNumber
	anyBoard
	shortestWin
}

func (anyWin) Name() string { return "win" }

func (anyWin) Words(int) Words { return Words{Choice: "Any win", Summary: "win", Caption: "win"} }

func (anyWin) Suits(game play.Game, version int) error {
	if hasWaves(game) {
		return fmt.Errorf("%s cannot be won", game.Profile(version).Title)
	}
	return nil
}

func (anyWin) IsMet(a Attempt) bool { return a.Status() == engine.Won }
