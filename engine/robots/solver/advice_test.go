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

func TestAdviceFitsThePosition(t *testing.T) {
	for _, c := range []struct{ name, link, want string }{
		{"sure win", "board=@.*.R/...../.....", "There is a sure win in 2 moves."},
		{"second player's turn", "board=@...R/P.*../.....&moves=5", "There is a sure win in 1 move. Player 2, "},
		{"only a portal helps", "board=O@R../...../...*.", "The portal at column 1, row 1 can be reached in 2 moves"},
		{"portal out of reach", "board=@.R.O/...../...*.", "cannot be saved"},
		{"one robot and nothing to wreck it", "board=O@.../...../....R", "cannot be saved"},
		{"only the robot's teleport helps", "board=@%23OR/*%23%23%23/.%23%23%23", "lucky teleports can still save"},
		{"too much luck to search", "size=80x80&robots=1&scrap=0", "unknown"},
	} {
		advice := advise(t, open(t, c.link).State())
		if !strings.Contains(advice.Text, c.want) || c.want == "cannot be saved" && advice.Points {
			t.Errorf("%s: got %+v", c.name, advice)
		}
	}
}

// outcomes plays a move with many dice, and returns each end that it came to.
func outcomes(state engine.State, m robots.Move, throws int) map[string]engine.State {
	ends := map[string]engine.State{}
	for seed := range throws {
		state.Dice = engine.NewDice(fmt.Sprint(seed))
		next, _, err := engine.Step(state, m)
		if err != nil {
			break
		}
		ends[fmt.Sprint(next.Status(), picture(next))] = next
		if next.Dice == state.Dice {
			break
		}
	}
	return ends
}

// plainShare counts the landings of a jump, and those that leave a sure win.
func plainShare(state engine.State, jump robots.Move) string {
	ends := outcomes(state, jump, 400)
	sure := 0
	for _, end := range ends {
		if end.Status() == engine.Won || plainPar(end) > 0 {
			sure++
		}
	}
	return fmt.Sprintf("(%d of %d)", sure, len(ends))
}

func TestShareOfLandingsIsTheTrueShare(t *testing.T) {
	checked := 0
	for seed := range 60 {
		session := open(t, fmt.Sprint("size=6x6&robots=2&scrap=1&seed=", seed))
		for advice := advise(t, session.State()); advice.HasPortal; advice = advise(t, session.State()) {
			m, _ := worldOf(session.State()).MoveTo(advice.Square)
			if advice.Square == advice.Portal {
				if want := plainShare(session.State(), m); !strings.Contains(advice.Text, want) {
					t.Errorf("seed %d: got %q, want %s", seed, advice.Text, want)
				}
				checked++
				break
			}
			if err := session.Play(m); err != nil {
				t.Fatal(err)
			}
		}
	}
	if checked < 10 {
		t.Errorf("only %d boards needed a portal", checked)
	}
}

func canBeWonByLuck(state engine.State, seen map[string]bool) bool {
	for _, d := range grid.Directions() {
		for key, next := range outcomes(state, robots.Move(d), 100) {
			if next.Status() == engine.Won {
				return true
			}
			if next.Status() == engine.Playing && !seen[key] {
				seen[key] = true
				if canBeWonByLuck(next, seen) {
					return true
				}
			}
		}
	}
	return false
}

func TestGameIsGivenUpOnlyWhenNoLuckWins(t *testing.T) {
	for seed := range 200 {
		state := open(t, fmt.Sprint("size=4x3&robots=1&scrap=1&walls=3&portals=2&seed=", seed)).State()
		advice := advise(t, state)
		givenUp := strings.Contains(advice.Text, "cannot be saved")
		if givenUp == canBeWonByLuck(state, map[string]bool{}) {
			t.Errorf("seed %d: %q", seed, advice.Text)
		}
	}
}

func TestRatingNamesParAndHelps(t *testing.T) {
	rate := func(turns, par, hints, undos int) string {
		return solver.Rate(engine.Record{Turns: turns, Hints: hints, Undos: undos}, par)
	}
	for want, got := range map[string]string{
		"Won in 2 moves, with no help.":                                              rate(2, 0, 0, 0),
		"Well done: 5 moves, exactly par, with 5 hints.":                             rate(5, 5, 5, 0),
		"Perfect: 5 moves, exactly par, with no help.":                               rate(5, 5, 0, 0),
		"Lucky: 1 move, 3 under par thanks to a portal, with 1 undo.":                rate(1, 4, 0, 1),
		"Close: 6 moves, 2 over the par of 4, with 2 hints.":                         rate(6, 4, 2, 0),
		"The long way round: 9 moves, 5 over the par of 4, with 1 hint and 3 undos.": rate(9, 4, 1, 3),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
