package solver_test

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

func TestReviewFindsTheLastPositionWithASureWin(t *testing.T) {
	for seed := range 200 {
		session := open(t, smallBoard(seed))
		wantTurn := 0
		want := solver.NoSureWin
		dice := engine.NewDice(fmt.Sprint(seed))
		for range 30 {
			if state := session.State(); solve(t, state).Answer == solver.SureWin {
				wantTurn = state.Turn
				want = solver.SureWin
			}
			_ = session.Play(robots.Move(grid.Directions()[dice.Roll(9)])) // a refused move changes nothing
		}
		if solve(t, session.State()).Answer == solver.SureWin {
			wantTurn = session.State().Turn
			want = solver.SureWin
		}
		turn, answer, err := solver.LastSureWin(session.Record(), engine.Unpaced)
		if turn != wantTurn || answer != want || err != nil {
			t.Fatalf("%s: got turn %d, answer %d, %v; want turn %d, answer %d",
				session.Record(), turn, answer, err, wantTurn, want)
		}
	}
}

func TestReviewOfAVeryLongGameStopsAtItsBudget(t *testing.T) {
	record := open(t, "board=@%23R/.../...&moves="+strings.Repeat("5", engine.MaxTurns-1)).Record()
	turn, answer, err := solver.LastSureWin(record, engine.Unpaced)
	if turn == 0 || answer != solver.Unknown || err != nil {
		t.Errorf("got turn %d, answer %d, %v", turn, answer, err)
	}
}
