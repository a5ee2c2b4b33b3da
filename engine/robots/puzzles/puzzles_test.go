package puzzles_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
	"robotworld/engine/robots/solver"
)

// playShortestWin returns the game of a link, played to its end by the solver.
func playShortestWin(t *testing.T, link engine.Fields) *engine.Session {
	t.Helper()
	session := enginetest.Open(t, robots.Game{}, link.String())
	solution, err := solver.Solve(session.State().World.(*robots.World), engine.Unpaced)
	for _, m := range solution.Moves {
		err = errors.Join(err, session.Play(m))
	}
	if end := session.State(); err != nil || end.Status() != engine.Won || end.Dice != session.Start().Dice {
		t.Fatalf("%s has no sure win: %v", link, err)
	}
	return session
}

func TestEachPuzzleHasItsPar(t *testing.T) {
	for _, puzzle := range puzzles.Ladder() {
		session := playShortestWin(t, puzzle.Record().Fields())
		if session.Len() != puzzle.Par || session.Notices() != nil {
			t.Errorf("%s: the par is %d, not %d; notices %q",
				puzzle.Title, session.Len(), puzzle.Par, session.Notices())
		}
	}
}

func TestLadderRisesAndUsesEveryPiece(t *testing.T) {
	ladder := puzzles.Ladder()
	var boards strings.Builder
	if len(ladder) != 12 {
		t.Fatalf("there are %d puzzles", len(ladder))
	}
	for i, puzzle := range ladder {
		if puzzle.Title == "" || puzzle.Lesson == "" || i > 0 && puzzle.Par < ladder[i-1].Par {
			t.Errorf("puzzle %d: %+v", i+1, puzzle)
		}
		boards.WriteString(puzzle.Board)
	}
	for _, symbol := range engine.BoardSymbols(robots.Game{}.Rules(1).Kinds()) {
		if !strings.ContainsRune(boards.String(), symbol) {
			t.Errorf("no puzzle has a %c", symbol)
		}
	}
}

func TestDailyBoardsNeverChange(t *testing.T) {
	for _, c := range []struct {
		year, month, day int
		seed, board      string
	}{
		{2026, 12, 25, "daily-2026-12-25-2", "*10.0 R1.1 R2.1 *0.5 @8.5 *6.8 R10.10"},
		{2027, 1, 1, "daily-2027-01-01-1", "@5.3 *10.3 *3.4 R6.4 R8.4 *9.6 R3.9"},
		{2027, 7, 14, "daily-2027-07-14-1", "*11.1 R8.2 R0.5 *2.5 R7.5 *5.8 @0.9"},
		{2028, 2, 29, "daily-2028-02-29-2", "R10.1 R4.3 R4.4 *9.6 *0.7 @3.7 *6.11"},
		{2030, 10, 3, "daily-2030-10-03-2", "R1.3 *9.4 @11.4 *2.6 R7.8 *8.8 R3.9"},
		{2099, 12, 31, "daily-2099-12-31-1", "@6.0 *0.1 *5.2 R3.5 R6.8 *9.10 R8.11"},
	} {
		seed, err := puzzles.Daily(c.year, c.month, c.day, engine.Unpaced)
		if seed != c.seed || err != nil {
			t.Fatalf("got %s, %v; want %s", seed, err, c.seed)
		}
		if got := pieces(enginetest.Open(t, robots.Game{}, "v=1&seed="+seed).State().World); got != c.board {
			t.Errorf("%s: got %s", seed, got)
		}
	}
}

// pieces lists the symbols and squares of all but the portals, in reading order.
func pieces(w engine.World) string {
	var found []string
	for p, symbol := range w.Symbols().All() {
		if symbol != ' ' && symbol != 'O' {
			found = append(found, fmt.Sprintf("%c%d.%d", symbol, p.X, p.Y))
		}
	}
	return strings.Join(found, " ")
}

func TestEachDayOfAYearHasASureWinOfParFourOrMore(t *testing.T) {
	for day := range 12 * 31 {
		seed, err := puzzles.Daily(2027, 1+day/31, 1+day%31, engine.Unpaced)
		if err != nil {
			t.Fatal(err)
		}
		if par := playShortestWin(t, engine.Fields{"seed": seed}).Len(); par < 4 {
			t.Errorf("%s has par %d", seed, par)
		}
	}
}

func TestLadderIDsNeverChange(t *testing.T) {
	const stored = "mind-the-heap fender-bender hold-your-nerve keep-off-the-portals home-made-scrap roadblock " +
		"crooked-company double-time bait-and-switch seven-at-one-heap the-courtyard night-shift"
	var ids []string
	for _, puzzle := range puzzles.Ladder() {
		ids = append(ids, puzzle.ID)
	}
	if got := strings.Join(ids, " "); got != stored {
		t.Errorf("players' progress is stored under\n%s\nbut the IDs are\n%s", stored, got)
	}
}
