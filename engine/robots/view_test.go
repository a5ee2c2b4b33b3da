package robots_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

func TestClickIsAMoveOrIsExplained(t *testing.T) {
	w := openWorld(t, "board=@%23../P.../...R")
	for p, want := range map[grid.Point]error{
		grid.Pt(0, 0): nil, grid.Pt(1, 1): nil,
		grid.Pt(1, 0): robots.ErrWall, grid.Pt(0, 1): robots.ErrOtherPlayer,
		grid.Pt(2, 0): robots.ErrTooFar, grid.Pt(-1, 0): robots.ErrOffBoard,
	} {
		if m, err := w.MoveTo(p); !errors.Is(err, want) || err == nil && m.From(w.Player()) != p {
			t.Errorf("%v: got move %d, %v", p, m, err)
		}
	}
	if _, err := openWorld(t, "board=@R./.../...&moves=5").MoveTo(grid.Pt(2, 2)); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("after the end: got %v", err)
	}
}

func TestOutlookShowsOnlyWhatIsCertain(t *testing.T) {
	for _, c := range []struct {
		name, link string
		move       grid.Direction
		want       robots.Outlook
	}{
		{"off the board", "board=@../.../..R", grid.Up, robots.Outlook{}},
		{"into scrap", "board=@*./.../..R", grid.Right, robots.Outlook{Legal: true, Fatal: true}},
		{"into a portal", "board=@O./.../..R", grid.Right, robots.Outlook{Legal: true, Teleports: true}},
		{"winning", "board=@*R/.../...", grid.Stay,
			robots.Outlook{Legal: true, Wins: true,
				Robots: []robots.Arrival{{Kind: "robot", At: grid.Pt(1, 0), Crashes: true}}}},
		{"fast robot on a portal might catch", "board=@OF/.../...", grid.Stay,
			robots.Outlook{Legal: true, Robots: []robots.Arrival{{Kind: "fast", At: grid.Pt(1, 0)}}}},
		{"another fast robot surely catches", "board=@OF/.../F..", grid.Stay,
			robots.Outlook{Legal: true, Fatal: true,
				Robots: []robots.Arrival{{Kind: "fast", At: grid.Pt(0, 0)}, {Kind: "fast", At: grid.Pt(1, 0)}}}},
	} {
		if got := openWorld(t, c.link).Foresee(robots.Move(c.move)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v", c.name, got)
		}
	}
}

func TestLookNamesASquare(t *testing.T) {
	w := openWorld(t, "board=@*./..P/O.F")
	for p, want := range map[grid.Point]string{
		grid.Pt(0, 0): "Player 1 at column 1, row 1.",
		grid.Pt(1, 0): "A scrap pile at column 2, row 1: 1 right.",
		grid.Pt(1, 1): "Empty at column 2, row 2: 1 down and 1 right.",
		grid.Pt(2, 2): "A fast robot at column 3, row 3: 2 down and 2 right.",
		grid.Pt(3, 0): "That is off the board.",
	} {
		if got := w.Look(p); got != want {
			t.Errorf("%v: got %q", p, got)
		}
	}
}

func TestSurveyReadsOutTheNearestFirst(t *testing.T) {
	const want = "You stand at column 1, row 3. 2 robots: a fast robot 2 right; 2 up and 3 right. " +
		"1 portal: 2 up. 1 scrap pile: 1 up and 1 right."
	if got := openWorld(t, "board=O..R/.*../@.F.").Survey(); got != want {
		t.Errorf("got %q", got)
	}
	if got := openWorld(t, "size=80x80&robots=200&scrap=300&walls=300&portals=50").Survey(); len(got) > 600 {
		t.Errorf("a large board's survey is too long to listen to: %s", got)
	}
}

func TestTurnIsExplainedRuleByRule(t *testing.T) {
	const want = `You stay put at column 1, row 1, which counts as a move.
The diagonal robot at column 5, row 1 steps down-left: it may not follow the player's row and swerves toward the middle.
The robot at column 1, row 3 heads up: it is in the player's column and follows it. ` +
		`The way is walled off, so it stands still.
The fast robot at column 4, row 4 steps up-left: it shares no row or column with the player and closes in diagonally.
The fast robot at column 3, row 3 takes its extra step, up-left: ` +
		`it shares no row or column with the player and closes in diagonally.
The fast robot hits the scrap at column 2, row 2. It is destroyed, and the pile stays.`
	var lines []string
	for _, event := range open(t, "board=@...D/%23*.../R..../...F.&moves=5").Events() {
		lines = append(lines, event.Explain())
	}
	if got := strings.Join(lines, "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestPlayerSlidesIntoAPortalAndTeleports(t *testing.T) {
	events := open(t, "board=O@%23/%23%23%23/%23%23R&moves=4").Events()
	portal := grid.Pt(0, 0)
	start := grid.Pt(1, 0)
	for i, want := range []engine.Cue{
		{Effect: engine.Slide, Piece: 1, Kind: "player", From: start, To: portal},
		{Effect: engine.Teleport, Piece: 1, Kind: "player", From: portal, To: start},
	} {
		if got := events[i].Cue(); got != want {
			t.Errorf("cue %d: got %+v", i, got)
		}
	}
}

func BenchmarkForeseeNineMovesOn80x80With200Robots(b *testing.B) {
	w := openWorld(b, "size=80x80&robots=200&seed=1")
	for b.Loop() {
		for _, d := range grid.Directions() {
			w.Foresee(robots.Move(d))
		}
	}
}
