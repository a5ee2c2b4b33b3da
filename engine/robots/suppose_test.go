package robots_test

import (
	"slices"
	"testing"

	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

func TestASupposedTurnLandsWhereItIsTold(t *testing.T) {
	symbols := grid.New[rune](6, 1)
	copy(symbols.Row(0), []rune("O@*P.."))
	world := robots.Sketch(1, symbols)
	want := []grid.Point{grid.Pt(1, 0), grid.Pt(4, 0), grid.Pt(5, 0)}
	for pick := range 2 * len(want) {
		turn, err := robots.Suppose(world, robots.Move(grid.Left), pick)
		if err != nil || !slices.Equal(turn.Landings, want) || turn.After.Symbols().At(want[pick%len(want)]) != '@' {
			t.Errorf("pick %d gives %+v, %v", pick, turn, err)
		}
	}
	if _, err := robots.Suppose(world, robots.Move(grid.Up), 0); err == nil {
		t.Error("a move off the board is played")
	}
}
