package goal

import (
	"errors"
	"fmt"
	"strconv"

	"robotworld/app/play"
	"robotworld/engine"
)

// winWithinPar is met by a win in par plus some spare moves. Where no par is known, any win meets it.
type winWithinPar struct {
	shortestWin

	spare int
}

func (winWithinPar) Name() string { return "within" }

func (g winWithinPar) Number() *Number {
	return &Number{
		Key: engine.WithinKey, Label: "Plus moves", Least: 0, Most: 99, Value: g.spare,
		Usual: func(play.Game, engine.Fields) int { return 0 },
		With:  func(spare int) Goal { return winWithinPar{spare: spare} },
	}
}

func (g winWithinPar) Words(par int) Words {
	summary := "win within par"
	if g.spare > 0 {
		summary += " plus " + strconv.Itoa(g.spare)
	}
	caption := summary
	if par > 0 {
		caption = "win in " + engine.Count(par+g.spare, "move") + " at most"
	}
	return Words{Choice: "A win within par", Summary: summary, Caption: caption, NearMiss: NearMiss{
		Headline: "Too many moves",
		Clause:   "which is too many",
		Remark:   "too long: par is " + strconv.Itoa(par),
	}}
}

func (winWithinPar) Suits(game play.Game, version int) error {
	if !game.HasPar() {
		return fmt.Errorf("%s has no par", game.Profile(version).Title)
	}
	return nil
}

func (winWithinPar) Check(board Board) error {
	if !board.HasPar {
		return errors.New("this board has no known par to win within")
	}
	return nil
}

func (winWithinPar) UsesPar() bool { return true }

func (g winWithinPar) IsMet(a Attempt) bool {
	return a.Status() == engine.Won && (a.Par == 0 || a.Turns() <= a.Par+g.spare)
}
