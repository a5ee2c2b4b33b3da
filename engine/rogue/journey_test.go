package rogue_test

import (
	"errors"
	"strconv"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

const arrived = "you have arrived"

func TestTravel(t *testing.T) {
	for name, c := range map[string]struct {
		board       string
		to          grid.Point
		moves, stop string
	}{
		"round a wall":            {"@# /   /###", grid.Pt(2, 0), "2668", arrived},
		"already there":           {"@  /###/###", grid.Pt(0, 0), "", arrived},
		"past things":             {"@!G /####/####", grid.Pt(3, 0), "666", arrived},
		"to a wall":               {"@ #/###/###", grid.Pt(2, 0), "", "that is a wall"},
		"off the map":             {"@  /###/###", grid.Pt(9, 0), "", "the map ends there"},
		"no way":                  {"@#./###/###", grid.Pt(2, 0), "", "you know no way there"},
		"round an open exit":      {"@* /   /###", grid.Pt(2, 0), "2668", arrived},
		"onto an open exit":       {"@ */###/###", grid.Pt(2, 0), "66", arrived},
		"up to a shut exit":       {"@ */###/A##", grid.Pt(2, 0), "6", "the exit will not open without the amulet"},
		"up to a cracked wall":    {"@ ~ /####/####", grid.Pt(3, 0), "6", "a cracked wall is in the way, 1 right; step at it to break it"},
		"round a rabbit":          {"@R /   /###", grid.Pt(2, 0), "2668", arrived},
		"behind a rabbit":         {"@R  C/### #/#####", grid.Pt(3, 1), "56662", arrived},
		"a rabbit that stays":     {"@R./###/###", grid.Pt(2, 0), "555", "a rabbit is in the way, 1 right"},
		"never through a spider":  {"@S./###/###", grid.Pt(2, 0), "", "a spider is in the way, 1 right"},
		"until a spider is close": {"@    S./#######/#######", grid.Pt(6, 0), "66", "a spider is next to you"},
		"until he is hurt":        {"@ S./####/####", grid.Pt(3, 0), "6", "you are under attack"},
		"past a caged spider":     {"@    /##S##/#####", grid.Pt(1, 0), "6", arrived},
		"until a spider is near":  {"@         ./##########S/###########", grid.Pt(10, 0), "666", "there is a spider 6 right"},
	} {
		g := play(t, c.board, "")
		if moves, stop := g.follow(g.world().Travel(c.to)); moves != c.moves || stop.Error() != c.stop {
			t.Errorf("%s: got %q and %q, want %q and %q", name, moves, stop, c.moves, c.stop)
		}
	}
}

func TestTravelRefusesUnseenSquares(t *testing.T) {
	g := game{enginetest.Open(t, rogue.Game{}, "seed=1"), t}
	for _, p := range g.find("unseen") {
		if moves, stop := g.follow(g.world().Travel(p)); moves != "" || errors.Is(stop, rogue.ErrArrived) {
			t.Fatalf("set out for %v: %q, %v", p, moves, stop)
		}
	}
}

func TestExploreVisitsEachUsefulThingOnceAndThenTheGoal(t *testing.T) {
	g := play(t, "!.@ G A */#########/#########", "")
	for _, want := range []struct{ first, moves, stop string }{
		{"", "44", arrived},
		{"", "6666", arrived},
		{"", "66", arrived},
		{"", "", "the amulet is here; pick it up"},
		{"ga", "66", arrived},
		{"", "", "the game is over"},
	} {
		if want.first != "" {
			g.do(rogue.Handle{Verb: rogue.PickUp})
		}
		if moves, stop := g.follow(g.world().Explore()); moves != want.moves || stop.Error() != want.stop {
			t.Fatalf("got %q and %q, want %+v", moves, stop, want)
		}
	}
}

func TestExploreSaysWhenThereIsNoGoal(t *testing.T) {
	for board, want := range map[string]string{
		"@  /###/###": "there is nothing left to explore, and this map has no exit",
		"@ */###/A##": "there is nothing left to explore, and you know no way to the amulet",
	} {
		g := play(t, board, "")
		if moves, stop := g.follow(g.world().Explore()); moves != "" || stop.Error() != want {
			t.Errorf("%s: got %q and %q", board, moves, stop)
		}
	}
}

func TestExploreStopsAsSoonAsASpiderComesIntoView(t *testing.T) {
	for seed := range 30 {
		g := game{enginetest.Open(t, rogue.Game{}, "seed="+strconv.Itoa(seed)), t}
		for len(g.find("spider")) == 0 && g.State().Turn < engine.MaxTurns {
			for j := g.world().Explore(); ; {
				action, err := j.Continue(g.world().Observation)
				if err != nil {
					break
				}
				if len(g.find("spider")) > 0 {
					t.Fatalf("seed %d: went on at turn %d", seed, g.State().Turn)
				}
				g.do(action)
			}
		}
	}
}
