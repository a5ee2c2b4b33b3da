package engine

import (
	"errors"
	"fmt"
)

// ErrTooManyMoves refuses a record past [MaxTurns].
var ErrTooManyMoves = errors.New("there are more moves than the limit of 20,000 turns")

// MoveError names the first move of a record that cannot be read or played.
type MoveError struct {
	Number int // counting from 1
	Err    error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d is refused: %v", e.Number, e.Err) }

// Unwrap returns the reason for the refusal.
func (e *MoveError) Unwrap() error { return e.Err }

// Open deals a record's game and replays its moves, calling pace before each.
// With a [*MoveError] it also returns the session up to the refused move.
func Open(r Record, pace Pace) (*Session, error) {
	if err := CheckVersion(r.Version, r.Game.Version()); err != nil {
		return nil, err
	}
	actions, unreadable := readMoves(r.Rules(), r.Moves, nil)
	cursor := len(actions)
	if unreadable == nil {
		actions, unreadable = readMoves(r.Rules(), r.Redo, actions)
	}
	if errors.Is(unreadable, ErrTooManyMoves) {
		return nil, unreadable
	}
	s, err := deal(r)
	if err != nil {
		return nil, err
	}
	for i, action := range actions {
		if err := pace(i, len(actions)); err != nil {
			return nil, err
		}
		if err := s.Play(action); err != nil {
			return s, &MoveError{Number: i + 1, Err: err}
		}
	}
	s.moveTo(cursor)
	return s, unreadable
}

func deal(r Record) (*Session, error) {
	dice := NewDice(r.Seed)
	world, notices, err := r.Rules().Deal(r.Setup, &dice)
	if err != nil {
		return nil, err
	}
	first := State{World: world, Dice: dice}
	return &Session{record: r, notices: notices, state: first, checkpoints: []State{first}}, nil
}

func readMoves(rules Rules, moves string, actions []Action) ([]Action, error) {
	for moves != "" {
		if len(actions) == MaxTurns {
			return nil, ErrTooManyMoves
		}
		action, rest, err := rules.ReadMove(moves)
		if err != nil {
			return actions, &MoveError{Number: len(actions) + 1, Err: err}
		}
		actions = append(actions, action)
		moves = rest
	}
	return actions, nil
}
