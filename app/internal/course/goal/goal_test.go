package goal_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"robotworld/app/internal/course/goal"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/robotrun"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/engine"
)

var games = play.Games{robotwars.Game{}, robotrun.Game{}, rogue101.Game{}}

func parse(t *testing.T, text string) (link.Link, play.Game) {
	t.Helper()
	l, err := link.Parse(text, games.Rules()...)
	if err != nil {
		t.Fatal(err)
	}
	return l, games.Find(l.Record.Game)
}

func read(t *testing.T, text string) (goal.Goal, error) {
	t.Helper()
	l, game := parse(t, text)
	return goal.Read(l, game, l.Record)
}

// A new goal is held to this without a test of its own.
func TestEveryGoalSurvivesItsLinkAndHasWords(t *testing.T) {
	for _, rules := range games.Rules() {
		l, game := parse(t, "seed=1&game="+rules.Name())
		var ids []string
		for _, g := range goal.Choices(game, l.Record) {
			fields := l.Fields()
			goal.Write(g, fields)
			if back, err := read(t, fields.String()); err != nil || back != g {
				t.Errorf("%s gives %v, %v", fields, back, err)
			}
			if words := g.Words(0); words.Choice == "" || words.Summary == "" || words.Caption == "" {
				t.Errorf("%s has the words %+v", g.Name(), words)
			}
			if slices.Contains(ids, goal.ID(g)) {
				t.Errorf("two goals have the ID %s", goal.ID(g))
			}
			ids = append(ids, goal.ID(g))
		}
		if ids == nil {
			t.Errorf("%s has no goal", rules.Name())
		}
	}
}

// Course platforms hold these. If this test fails, mend the change.
func TestStoredGoalsNeverChange(t *testing.T) {
	for _, c := range []struct{ link, id, released string }{
		{"seed=1", "win", "win"},
		{"seed=1&goal=win", "win", "win"},
		{"seed=1&within=0", "within0", "win within par"},
		{"seed=1&within=12", "within12", "win within par plus 12"},
		{"game=run", "reach3", "reach wave 3"},
		{"game=run&wave=4", "reach6", "reach wave 6"},
		{"game=run&reach=20", "reach20", "reach wave 20"},
	} {
		g, err := read(t, c.link)
		if err != nil {
			t.Fatal(err)
		}
		if goal.ID(g) != c.id || goal.UpgradeID(c.released) != c.id || goal.UpgradeID(c.id) != c.id {
			t.Errorf("%s has the ID %s, and is upgraded to %s", c.link, goal.ID(g), goal.UpgradeID(c.released))
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"within=100":          "within needs a whole number from 0 to 99",
		"game=run&reach=1":    "reach needs a whole number from 2 to 200",
		"game=rogue&within=1": "has no par",
		"within=1&reach=3":    "has no waves",
		"game=run&goal=win":   "cannot be won",
		"goal=win&within=1":   "only one goal",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if _, err := read(t, "seed=1&goal=fly"); !errors.Is(err, engine.ErrTooNew) {
		t.Errorf("an unknown goal gives %v", err)
	}
}

func TestHistoryGivesEachTurnThatStandsAndMovesNothing(t *testing.T) {
	const turns = 70 // past two of the session's checkpoints
	l, game := parse(t, "board=@..../...%23%23/...%23R&redo=6&moves="+strings.Repeat("64", turns/2))
	session, err := engine.Open(l.Record, engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	turn := 0
	for state, events := range (goal.Attempt{Game: game, Session: session}).History() {
		turn++
		if state.Turn != turn || events[0].Cue().To.X != turn%2 || session.State().Turn != turns {
			t.Fatalf("turn %d is given as %d, with %v", turn, state.Turn, events)
		}
	}
	if turn != turns {
		t.Errorf("got %d turns", turn)
	}
}
