package wild

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

const (
	// prefix tells a game from a failing case. Another format, or other maps, need another number.
	prefix = "loose1-"
	// suffix is there because mail programs take a dash at the end of a link for their own.
	suffix       = "z"
	decisionsKey = "decisions"
)

// IsGame reports whether a case is meant to be a game with a piece in it.
func IsGame(c exercises.Case) bool { return strings.HasPrefix(string(c), prefix) }

// Case returns a game of the piece as text for a link. Moves that were taken back are left out.
func (p *Piece) Case(r engine.Record) (exercises.Case, error) {
	fields := maps.Clone(p.facts)
	fields.Set(engine.SeedKey, r.Seed)
	fields.Set(engine.MovesKey, r.Moves)
	_, err := p.replay(r.Seed, r.Moves, func(state engine.State, move engine.Action) error {
		for _, d := range p.Mind.rehearse(state, move) {
			fields[decisionsKey] += d.action.Token()
		}
		return nil
	})
	return pack(fields), err
}

var errDecisions = errors.New("its creatures' decisions do not fit its moves")

// Open reads what [Piece.Case] has written, and replays the game. It runs no code.
func Open(c exercises.Case) (*Piece, *engine.Session, error) {
	fields, err := unpack(c)
	if err != nil {
		return nil, nil, err
	}
	digits := fields[decisionsKey]
	delete(fields, decisionsKey)
	p, err := newPiece(fields)
	if err != nil {
		return nil, nil, err
	}
	next := func(*decision) (rogue.Action, error) {
		if digits == "" {
			return nil, errDecisions
		}
		step, _ := grid.DirectionOf(digits[0])
		digits = digits[1:]
		if straight := grid.Cardinals(); step != grid.Stay && !slices.Contains(straight[:], step) {
			return nil, errDecisions
		}
		return rogue.Walk(step), nil
	}
	learn := func(state engine.State, move engine.Action) error { return p.Mind.learn(state, move, next) }
	session, err := p.replay(fields.Get(engine.SeedKey), fields.Get(engine.MovesKey), learn)
	if err == nil && digits != "" {
		err = errDecisions
	}
	return p, session, err
}

// replay plays moves. If the piece has a mind, it calls before ahead of each.
func (p *Piece) replay(seed, moves string, before func(engine.State, engine.Action) error) (*engine.Session, error) {
	session, err := engine.Open(p.Record(seed), engine.Unpaced)
	if err != nil {
		return nil, err
	}
	for moves != "" {
		var move engine.Action
		move, moves, err = session.Rules().ReadMove(moves)
		if err == nil && p.Mind != nil {
			err = before(session.State(), move)
		}
		if err == nil {
			err = session.Play(move)
		}
		if err != nil {
			return nil, &engine.MoveError{Number: session.Len() + 1, Err: err}
		}
	}
	return session, nil
}

// pack compresses, since a robot has 20,000 steps.
func pack(fields engine.Fields) exercises.Case {
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid, and a buffer takes all
	_, _ = io.WriteString(writer, engine.Seal(fields))
	_ = writer.Close()
	return exercises.Case(prefix + base64.RawURLEncoding.EncodeToString(packed.Bytes()) + suffix)
}

func unpack(c exercises.Case) (engine.Fields, error) {
	text := strings.TrimRight(string(c), " .,;:!?)") // a sentence around the link may have added those
	packed, err := base64.RawURLEncoding.DecodeString(strings.TrimSuffix(strings.TrimPrefix(text, prefix), suffix))
	if err != nil {
		return nil, engine.ErrDamaged
	}
	sealed, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), engine.MaxLinkBytes+1))
	if err != nil {
		return nil, engine.ErrDamaged
	}
	return engine.Unseal(string(sealed))
}
