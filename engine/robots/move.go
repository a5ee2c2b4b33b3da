package robots

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Move is a player's step to a neighbouring square, or [grid.Stay].
type Move grid.Direction

// The reasons for which a move is refused. A fatal move is not among them.
var (
	ErrNoSuchMove  = errors.New("that is not one of the nine moves")
	ErrOffBoard    = errors.New("that move leads off the board")
	ErrWall        = errors.New("a wall is in the way")
	ErrOtherPlayer = errors.New("the other player is on that square")
	ErrTooFar      = errors.New("that square is too far away; move one square in any direction, or stay")
)

// Token returns the move's number-pad digit.
func (m Move) Token() string { return grid.Direction(m).Digit() }

// From returns the square that the move leads to from p.
func (m Move) From(p grid.Point) grid.Point { return p.Step(grid.Direction(m)) }

// ReadMove reads one move's token.
func (rules) ReadMove(moves string) (engine.Action, string, error) {
	d, ok := grid.DirectionOf(moves[0])
	if !ok {
		symbol, _ := utf8.DecodeRuneInString(moves)
		return nil, moves, fmt.Errorf("%s is not a move; moves are the digits 1 to 9", engine.Quote(string(symbol)))
	}
	return Move(d), moves[1:], nil
}

// MoveTo returns the move that a click on p stands for, or why there is none.
func (w *World) MoveTo(p grid.Point) (Move, error) {
	switch {
	case w.Status() != engine.Playing:
		return 0, engine.ErrGameOver
	case !w.layout.ground.Contains(p):
		return 0, ErrOffBoard
	case w.Player().KingSteps(p) > 1:
		return 0, ErrTooFar
	}
	m := Move(w.Player().Toward(p))
	return m, w.check(m)
}

// check returns the reason to refuse m, if there is one.
func (w *World) check(m Move) error {
	if w.Status() != engine.Playing {
		return engine.ErrGameOver
	}
	return w.checkStep(m)
}

func (w *World) checkStep(m Move) error {
	switch to := m.From(w.Player()); {
	case !grid.Direction(m).Valid():
		return ErrNoSuchMove
	case len(w.players) > 1 && to == w.players[1-w.mover].at:
		return ErrOtherPlayer
	default:
		return w.CanEnter(to)
	}
}
