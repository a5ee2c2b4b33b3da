package engine_test

import (
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

func TestAnAgentSeesTheBoardButCannotReachTheUnseen(t *testing.T) {
	world := enginetest.Open(t, rogue.Game{}, "seed=7").State().World
	seen := world.Observe()
	here := world.Player()
	saysTheSame := seen.Look(here) == world.Look(here) && seen.Survey() == world.Survey()
	if !grid.Equal(seen.Board(), world.Board()) || seen.Player() != here || !saysTheSame {
		t.Errorf("%T differs from what the page shows", seen)
	}
	if _, ok := seen.(interface{ Symbols() grid.Grid[rune] }); ok {
		t.Errorf("%T can list the whole level", seen)
	}
	if _, ok := seen.(interface {
		Play(engine.Action, *engine.Dice) (engine.World, []engine.Event, error)
	}); ok {
		t.Errorf("%T can walk ahead into the dark", seen)
	}
}
