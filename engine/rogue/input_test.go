package rogue_test

import (
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/rogue"
)

func deal(board string) (engine.State, error) {
	dice := engine.NewDice("0")
	world, _, err := rogue.Game{}.Rules(1).Deal(engine.Fields{"board": board}, &dice)
	return engine.State{World: world, Dice: dice}, err
}

func TestRefusedMaps(t *testing.T) {
	for board, want := range map[string]string{
		"3 3\n@..\n..@\n...": "line 3, column 3: too many players",
		"###/#R*/###":        "no free square",
		"":                   "no rows",
		"@*":                 "limit",
	} {
		if state, err := deal(board); err == nil || !strings.Contains(err.Error(), want) || state.World != nil {
			t.Errorf("%q: got %v, want %q", board, err, want)
		}
	}
}

func TestTokensNameAnyNumberOfThings(t *testing.T) {
	for place, want := range map[int]string{0: "da", 25: "dz", 26: "dBa", 675: "dZz", 676: "dBAa", 6399: "dJMd"} {
		action := rogue.Handle{Verb: rogue.Drop, Place: place}
		if read, rest, err := engine.NewestRules(rogue.Game{}).ReadMove(want + "ga"); action.Token() != want || read != action || rest != "ga" {
			t.Errorf("place %d is written %q; %q reads as %v, %q, %v", place, action.Token(), want, read, rest, err)
		}
	}
}

func TestUnreadableMoves(t *testing.T) {
	for _, moves := range []string{"0", "x", "g", "gB", "g5", "gAa", "Ga", "gBBBBBBBBBBBBBBBBBa", "é"} {
		if action, _, err := engine.NewestRules(rogue.Game{}).ReadMove(moves); err == nil {
			t.Errorf("%q reads as %v", moves, action)
		}
	}
}

func FuzzReadMove(f *testing.F) {
	for _, moves := range []string{"5", "ga6", "dBAa", "u", "sAa", "\xff"} {
		f.Add(moves)
	}
	f.Fuzz(func(t *testing.T, moves string) {
		if action, rest, err := engine.NewestRules(rogue.Game{}).ReadMove(moves); err == nil && action.Token()+rest != moves {
			t.Errorf("%q reads as %q and %q", moves, action.Token(), rest)
		}
	})
}

func FuzzDealAndPlay(f *testing.F) {
	f.Add("@SR/C)L/A~*", "62ga4uadasa")
	f.Add("3 3\r\nr.c\r\n§g]\r\n", "5555")
	f.Add(rogue.Maps()[0].Board, "66gaua")
	f.Fuzz(func(t *testing.T, board, moves string) {
		state, err := deal(board)
		if err != nil {
			return
		}
		for moves = moves[:min(len(moves), 24)]; ; {
			checkState(t, state)
			action, rest, err := engine.NewestRules(rogue.Game{}).ReadMove(moves)
			if err != nil {
				return
			}
			state, _, _ = engine.Step(state, action) // a refusal leaves the state as it was
			moves = rest
		}
	})
}

func checkState(t *testing.T, state engine.State) {
	t.Helper()
	w := state.World.(*rogue.World)
	if _, text := w.Feasibility(); text == "" || w.Survey() == "" || w.Goal() == "" {
		t.Fatal("a view is empty")
	}
	if err := checkPosition(w); err != nil {
		t.Fatal(err)
	}
	if step, err := w.Explore().Continue(w.Observation); err == nil {
		if _, _, err := engine.Step(state, step); err != nil {
			t.Fatal("explore chose a refused move: ", err)
		}
	}
}
