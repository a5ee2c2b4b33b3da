package engine_test

import (
	"errors"
	"fmt"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// tally is the least of games. A digit is a move: it mixes itself and a roll
// into a total, so that any slip in a replay shows. 0 is refused and 9 wins.
type tally struct {
	engine.NoCustomRules
	engine.NoBaseGame
	steps *int // counts the turns that are computed
}

type total struct {
	engine.World // for the methods that no test calls
	steps        *int
	sum          int
	won          bool
}

type digit int

type added struct {
	clause string
	cue    engine.Cue
}

func newTally() tally { return tally{steps: new(int)} }

func (tally) Name() string                      { return "tally" }
func (tally) Version() int                      { return 2 }
func (g tally) Rules(int) engine.Rules          { return g }
func (tally) Kinds() []engine.Kind              { return nil }
func (tally) Setup(engine.Fields) engine.Fields { return engine.Fields{} }

func (g tally) Deal(engine.Fields, *engine.Dice) (engine.World, []string, error) {
	return total{steps: g.steps}, nil, nil
}

func (tally) ReadMove(moves string) (engine.Action, string, error) {
	n, err := strconv.Atoi(moves[:1])
	if err != nil {
		return nil, "", errors.New("that is no digit")
	}
	return digit(n), moves[1:], nil
}

func (d digit) Token() string { return strconv.Itoa(int(d)) }

func (w total) Play(a engine.Action, dice *engine.Dice) (engine.World, []engine.Event, error) {
	*w.steps++
	w.sum = (w.sum*31 + int(a.(digit)) + dice.Roll(100)) % 1_000_003
	w.won = a == digit(9)
	if a == digit(0) {
		return nil, nil, errors.New("nought is no move")
	}
	return w, []engine.Event{added{clause: fmt.Sprint("the total is ", w.sum)}}, nil
}

func (w total) Status() engine.Status {
	if w.won {
		return engine.Won
	}
	return engine.Playing
}

func (total) Verdict() engine.Verdict         { return engine.Verdict{Outcome: "Nine wins"} }
func (total) Board() grid.Grid[engine.Square] { return grid.New[engine.Square](3, 3) }

func (e added) Explain() string { return engine.Sentence(e.clause) }
func (e added) Cue() engine.Cue { return e.cue }

func (e added) Tell(n int) string {
	if n > 1 {
		return fmt.Sprint(e.clause, " ", n, " times")
	}
	return e.clause
}
