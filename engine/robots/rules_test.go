package robots_test

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

func open(tb testing.TB, link string) *engine.Session {
	tb.Helper()
	return enginetest.Open(tb, robots.Game{}, link)
}

func openWorld(tb testing.TB, link string) *robots.World {
	tb.Helper()
	return open(tb, link).State().World.(*robots.World)
}

// census counts the squares by what is on them.
func census(w engine.World) map[string]int {
	counts := map[string]int{}
	for _, square := range w.Board().All() {
		counts[square.Kinds]++
	}
	return counts
}

func TestPictures(t *testing.T) {
	enginetest.Pictures(t, robots.Game{}, "testdata/rules/*.txtar", func(world engine.World) string {
		var details strings.Builder
		for p, square := range world.Board().All() {
			if strings.Contains(square.Kinds, " ") {
				fmt.Fprintf(&details, "%d.%d has %s\n", p.X, p.Y, square.Kinds)
			}
		}
		if w := world.(*robots.World); w.Mode() != robots.Solo {
			fmt.Fprintf(&details, "mover %d, winner %d, kills %d and %d\n",
				w.Mover(), w.Winner(), w.Kills(1), w.Kills(2))
		}
		return details.String()
	})
}

func TestOldLinksGiveTheSameGame(t *testing.T) {
	enginetest.Golden(t, robots.Game{}, "testdata/golden/*.txtar")
}

func TestVersion1IsPinned(t *testing.T) {
	// A page with a rook must play them alike, although some boards have a stray K.
	for _, game := range []robots.Game{{}, robots.Game{}.With(rook)} {
		enginetest.Pinned(t, game, "testdata/pinned-v1.txt", func(world engine.World) string {
			w := world.(*robots.World)
			return fmt.Sprint(w.Mode(), w.Mover(), w.Winner(), w.Kills(1), w.Kills(2))
		})
	}
}

func TestEveryEmptySquareOfACrowdedBoardIsEquallyLikely(t *testing.T) {
	// Five squares are empty, counting the one left; two follow long runs of full ones.
	const board, empty, throws = "O@.*****/*******./.#O#####/R######.", 5, 5000
	start := open(t, "board="+strings.ReplaceAll(board, "#", "%23")).State()
	landings := map[grid.Point]int{}
	for seed := range throws {
		start.Dice = engine.NewDice(fmt.Sprint(seed))
		next, _, err := engine.Step(start, robots.Move(grid.Left))
		if err != nil {
			t.Fatal(err)
		}
		landings[next.World.Player()]++
	}
	chiSquared := 0.0
	for _, count := range landings {
		off := float64(count - throws/empty)
		chiSquared += off * off / (throws / empty)
	}
	// Fair dice pass 18.5 once in a thousand, with four degrees of freedom.
	if len(landings) != empty || chiSquared > 18.5 {
		t.Errorf("landings %v, chi squared %.1f", landings, chiSquared)
	}
}

func TestTeleportAfterUndoLandsOnTheSameSquare(t *testing.T) {
	for seed := range 20 {
		session := open(t, fmt.Sprint("board=O@....../......../.......R&moves=4&seed=", seed))
		first := session.State().World.Player()
		session.Undo()
		for _, d := range []grid.Direction{grid.Stay, grid.Left} { // a detour, so that it is no redo
			if err := session.Play(robots.Move(d)); err != nil {
				t.Fatal(err)
			}
			if d == grid.Stay {
				session.Undo()
			}
		}
		if again := session.State().World.Player(); again != first {
			t.Errorf("seed %d: landed on %v, then on %v", seed, first, again)
		}
	}
}

func TestEndlessGameIsADraw(t *testing.T) {
	state := open(t, "board=@%23R/.../...&moves="+strings.Repeat("5", engine.MaxTurns)).State()
	if state.Status() != engine.Draw {
		t.Errorf("status %s", state.Status())
	}
}
