package records_test

import (
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/play"
	"robotworld/app/play/records"
	"robotworld/app/robotwars"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// Run's tests cover a game that is always lost. This one can be won, and has boards that set no record.
var fights = &records.Game{
	Rules: robots.Game{}, DailyVersion: 1, DailyAction: "daily-fight",
	Title: "Robot fights", Noun: "fight", Stage: "Round", Won: "Cleared", Again: "Same robots",
	Result:  func(w engine.World) (score, stage int) { return 100 - w.(*robots.World).RobotsLeft(), 1 },
	Applies: func(r engine.Record) bool { return r.Setup.Get(engine.BoardKey) == "" },
}

type game struct{ robotwars.Game }

func (game) Ways(host play.Host) []view.Command { return fights.Ways(host) }

func (game) Purpose(m *play.Match) play.Purpose { return fights.Purpose(m) }

func (g game) Controls(m *play.Match) play.Controls {
	return controls{g.Game.Controls(m), m}
}

type controls struct {
	play.Controls
	match *play.Match
}

func (c controls) UnderBoard() view.Part { return view.NewBox("facts", c.match.Purpose().Badge()) }
func (c controls) Ending() play.Ending   { return play.Ending{Lines: []string{"Over"}} }

func open(t *testing.T, fragment string) *pagetest.Tab {
	t.Helper()
	b := pagetest.NewBrowser(t)
	b.Games = []play.Game{game{}}
	return b.Open(fragment)
}

func win(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	solution, err := solver.Solve(tab.Match().World().(*robots.World), engine.Unpaced)
	if err != nil || solution.Answer != solver.SureWin {
		t.Fatalf("%s has no sure win (%v)", tab.Record(), err)
	}
	for _, move := range solution.Moves {
		tab.Type(move.Token())
	}
}

func TestAWinIsKeptAsAWinAndLeadsWithTheUsualStep(t *testing.T) {
	for keys, first := range map[string]string{"": "again", "&title=Homework&tools=": "result", "&tools=": "retry"} {
		tab := open(t, "seed=9"+keys)
		win(t, tab)
		tab.Reads("Over.\nYour best so far!", "Same robots: beat 100")
		if got := tab.Ending(); got[0] != first {
			t.Errorf("with %q the ending offers %v, want %s first", keys, got, first)
		}
		tab.Go("seed=1")
		tab.Reads("Best 100")
		tab.Do("ways", "best-fights")
		tab.Reads("1. Cleared, 100 points")
	}
}

func TestAWonDailyGameIsSharedAsWon(t *testing.T) {
	tab := open(t, "")
	tab.Do("ways", "daily-fight")
	win(t, tab)
	tab.Do(tab.Ending()[0])
	if want := "Robot fights 2031-05-05\nCleared, 100 points\nStreak: 1 day\n"; !strings.HasPrefix(tab.Clipboard, want) {
		t.Errorf("shared %q, want %q", tab.Clipboard, want)
	}
}

func TestAGameThatRecordsDoNotApplyToUsesUpNoTry(t *testing.T) {
	tab := open(t, pagetest.Sheltered+"&seed=daily-2031-05-05")
	win(t, tab)
	tab.Reads("\nOver.\nCopy")
	tab.Do("ways", "daily-fight")
	tab.Reads("First try")
}
