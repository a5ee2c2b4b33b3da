package robots_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

func TestLaws(t *testing.T) { checkLaws(t, robots.Game{}) }

func TestLawsWithCustomRobots(t *testing.T) {
	sprinter := rook
	sprinter.Name = "sprinter"
	sprinter.Symbol = 'S'
	sprinter.Steps = 4
	checkLaws(t, robots.Game{}.With(sprinter).With(coward))
}

func checkLaws(t *testing.T, game robots.Game) {
	t.Helper()
	enginetest.Laws{
		Game: game,
		Setup: func(t *rapid.T) engine.Fields {
			setup := drawSetup(t)
			for _, name := range game.CustomRules() {
				setup[name] = rapid.SampledFrom([]string{"0", "1", "2"}).Draw(t, name)
			}
			return setup
		},
		Action: func(t *rapid.T, world engine.World) engine.Action {
			// Most random moves are fatal, which would end every game at once.
			w := world.(*robots.World)
			first := rapid.IntRange(0, 8).Draw(t, "move")
			for i := range 4 {
				if m := robots.Move(1 + (first+i)%9); !w.Foresee(m).Fatal {
					return m
				}
			}
			return robots.Move(1 + first)
		},
		Holds: func(t *rapid.T, world engine.World) {
			w := world.(*robots.World)
			checkSquares(t, w)
			for _, d := range grid.Directions() {
				checkTurn(t, w, robots.Move(d))
			}
		},
	}.Check(t)
}

func drawSetup(t *rapid.T) engine.Fields {
	upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "count") }
	return robots.Settings{
		Width: 7 + upTo(7), Height: 5 + upTo(8),
		Robots: 1 + upTo(3), Diagonal: upTo(2), Fast: upTo(2), Scrap: upTo(4), Walls: upTo(6),
		Portals: rapid.SampledFrom([]string{"corners", "0", "10", "2.2,3.3"}).Draw(t, "portals"),
		Mode:    rapid.SampledFrom([]robots.Mode{robots.Solo, robots.Coop, robots.Versus}).Draw(t, "mode"),
	}.Fields()
}

func isRobot(kind string) bool {
	return slices.Contains([]string{"robot", "diagonal", "fast", "sprinter", "coward"}, kind)
}

// checkSquares checks that nothing shares a square, except with a wreck.
func checkSquares(t *rapid.T, w *robots.World) {
	found := 0
	for p, square := range w.Board().All() {
		kinds := strings.TrimPrefix(square.Kinds, "wreck ")
		if strings.Contains(kinds, " ") {
			t.Fatalf("%v has %s", p, square.Kinds)
		}
		if isRobot(kinds) {
			found++
		}
	}
	if found != w.RobotsLeft() {
		t.Fatalf("%d robots are on the board, and %d are left", found, w.RobotsLeft())
	}
}

// checkTurn checks that a move's outlook and its scouted outcome are what playing it gives.
func checkTurn(t *rapid.T, w *robots.World, m robots.Move) {
	start := engine.State{World: w, Dice: engine.NewDice(m.Token())}
	end, events, err := engine.Step(start, m)
	outlook := w.Foresee(m)
	outcome, legal := robots.NewScout(w).Try(m)
	if outlook.Legal != (err == nil) || legal != (err == nil) {
		t.Fatalf("move %d: foreseen as %v, scouted as %v, played with error %v", m, outlook.Legal, legal, err)
	}
	if err != nil {
		return
	}
	next := end.World.(*robots.World)
	fatal := next.Status() == engine.Lost || slices.ContainsFunc(events, func(e engine.Event) bool {
		return e.Cue().Effect == engine.Destroy && int(e.Cue().Piece) == w.Mover()
	})
	wins := next.Status() == engine.Won && next.Winner() != 3-w.Mover()
	if outlook.Fatal && !fatal || outlook.Wins && !wins {
		t.Fatalf("move %d: %+v did not come true", m, outlook)
	}
	if end.Dice != start.Dice {
		return
	}
	if outlook.Fatal != fatal || outlook.Wins != wins || outlook.Teleports {
		t.Fatalf("move %d: %+v missed a certain end", m, outlook)
	}
	if outcome.OpenDraw != 0 || next.Status() == engine.Playing && outcome.Position != next.Position() {
		t.Fatalf("move %d: the scout came to another position", m)
	}
	if got, want := arrivalCounts(outlook.Robots), arrivalCounts(arrivalsOf(events)); !reflect.DeepEqual(got, want) {
		t.Fatalf("move %d: foresaw %v, but the cues show %v", m, got, want)
	}
}

// arrivalsOf follows the robots through a turn's cues, as the page's animation does.
func arrivalsOf(events []engine.Event) []robots.Arrival {
	last := map[engine.PieceID]robots.Arrival{}
	for _, event := range events {
		if cue := event.Cue(); isRobot(cue.Kind) {
			last[cue.Piece] = robots.Arrival{Kind: cue.Kind, At: cue.To, Crashes: cue.Effect == engine.Destroy}
		}
	}
	return slices.Collect(maps.Values(last))
}

func arrivalCounts(arrivals []robots.Arrival) map[robots.Arrival]int {
	counts := map[robots.Arrival]int{}
	for _, arrival := range arrivals {
		counts[arrival]++
	}
	return counts
}
