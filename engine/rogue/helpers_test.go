package rogue_test

import (
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// game is a session that fails its test on a refused action.
type game struct {
	*engine.Session
	tb testing.TB
}

// play opens a drawn map and makes the moves.
func play(tb testing.TB, board, moves string) game {
	tb.Helper()
	return game{enginetest.Open(tb, rogue.Game{}, engine.Fields{"board": board, "moves": moves}.String()), tb}
}

func (g game) world() *rogue.World { return g.State().World.(*rogue.World) }

func (g game) do(action engine.Action) {
	g.tb.Helper()
	if err := g.Play(action); err != nil {
		g.tb.Fatalf("turn %d: %s is refused: %v", g.State().Turn+1, action.Token(), err)
	}
}

// find returns the squares where the board shows a kind.
func (g game) find(kind string) (found []grid.Point) {
	for p, square := range g.world().Board().All() {
		if slices.Contains(strings.Fields(square.Kinds), kind) {
			found = append(found, p)
		}
	}
	return found
}

// follow plays a journey to its end, and returns its moves and why it stopped.
func (g game) follow(j *rogue.Journey) (moves string, stop error) {
	g.tb.Helper()
	for {
		action, err := j.Continue(g.world().Observation)
		if err != nil {
			return moves, err
		}
		g.do(action)
		moves += action.Token()
	}
}

func openRecord(tb testing.TB, record engine.Record) *engine.Session {
	tb.Helper()
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	return session
}
