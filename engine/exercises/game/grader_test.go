package game

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/web/python/pythontest"
)

func TestAFailureShowsThreeBoardsAndOnlyItsOwnOutput(t *testing.T) {
	code := changed(t, "letters", `board[old_y][old_x] = "."`, "pass")
	got := pythontest.Start(t).Check(moving.step(), code, exercises.WorkshopSecret)
	if got.Result != exercises.Failed || len(got.Boards) != 3 || strings.Count(got.Output, "move") != 1 {
		t.Fatalf("got %+v", got)
	}
	before := got.Boards[0]
	yours := got.Boards[1]
	right := got.Boards[2]
	left := yours.Marked[0]
	if !slices.Equal(right.Marked, []grid.Point{left}) || before.Squares.At(left).Top() != "player" ||
		yours.Squares.At(left).Top() != "player" || right.Squares.At(left).Top() != "" {
		t.Errorf("the square that was left is not the one marked: %+v", got.Boards)
	}
}

func TestAnyRowsCanBeShown(t *testing.T) {
	python := pythontest.Start(t)
	for rows, mistake := range map[string]string{
		`[""]`: "board-size", `["@", "", "......."]`: "board-size", `["@" * 150] * 150`: "board-size",
		`["?\ud800" + row[2:] for row in self.given]`: "unknown-symbol",
		`["@" * len(r) for r in self.given]`:          "first-board",
	} {
		code := File.Start + "\nGame.rows = lambda self: " + rows
		code = strings.Replace(code, "self.choose = choose", "self.given = rows", 1)
		got := python.Check(moving.step(), code, exercises.WorkshopSecret)
		if got.Mistake != mistake || len(got.Boards) != 3 {
			t.Fatalf("%s is told %s: %s", rows, got.Mistake, got.Message)
		}
		for _, board := range got.Boards {
			offBoard := func(p grid.Point) bool { return !board.Squares.Contains(p) }
			badSize := offBoard(grid.Pt(0, 0)) || !offBoard(grid.Pt(grid.MaxSide, 0))
			if badSize || slices.ContainsFunc(board.Marked, offBoard) {
				t.Errorf("%s is shown as %+v", rows, board)
			}
		}
	}
}

func TestTheWrongKindOfValueIsExplained(t *testing.T) {
	python := pythontest.Start(t)
	const rows = `return ["".join(row) for row in board]`
	for _, c := range []struct{ old, replacement, words string }{
		{rows, "return board", "`\"\".join(row)` makes one string"},
		{rows, "print(board)", "ends without `return`"},
		{rows, `return "\n".join(map("".join, board))`, "a list of strings"},
		{"return result", "return result == 'playing'", "`status` returned `True`"},
		{"picker = choose", "picker = choose; self.rows = rows", "hides the method"},
		{"picker(squares)", "picker([])", "an empty list"},
		{"picker(squares)", "picker(range(9))", "needs a list of squares"},
		{"picker(squares)", "picker([1, 2])", "no pair of whole numbers"},
		{"squares.clear()", "while True: picker(squares)", "again and again"},
	} {
		got := python.Check(portals.step(), changed(t, "letters", c.old, c.replacement, "print(Game(", "#"), "")
		if got.Fault == nil || got.Fault.Line == 0 || !strings.Contains(got.Message, c.words) {
			t.Errorf("%s is told %q, with %+v", c.replacement, got.Message, got.Fault)
		}
	}
}

func TestTricksDoNotPass(t *testing.T) {
	python := pythontest.Start(t)
	const constant = "class Game:\n" +
		"    def __init__(self, rows, choose): self.given = rows\n" +
		"    def rows(self): return self.given\n" +
		"    def status(self): return 'playing'\n" +
		"    def move(self, dx, dy): "
	for code, want := range map[string]exercises.Result{
		constant + "return True":                   exercises.Failed,
		constant + "return False":                  exercises.Failed,
		constant + `print('{"moved": true}')`:      exercises.Failed,
		constant + "raise SystemExit(0)":           exercises.Crashed,
		constant + "\n        while True: pass":    exercises.Stopped,
		`print('{"answers": [], "passed": true}')`: exercises.Crashed,
		"import sys\nsys.exit(0)":                  exercises.Crashed,
	} {
		if got := python.Check(moving.step(), code, exercises.WorkshopSecret); got.Result != want {
			t.Errorf("%s\nis %s, want %s", code, got.Result, want)
		}
	}
}

// listener counts the exchanges with a program.
type listener struct {
	exercises.Channel
	requests [][]byte
}

func (l *listener) Exchange(request []byte) ([]byte, error) {
	l.requests = append(l.requests, request)
	return l.Channel.Exchange(request)
}

func TestAPassAndAnEndlessLoopTakeTwoExchanges(t *testing.T) {
	python := pythontest.Start(t)
	step := portals.step()
	endless := changed(t, "sets", "empty = find", "while True: find")
	for _, code := range []string{pythontest.Answer(t, "sets"), endless} {
		attempt := python.Attempt(step, code)
		heard := &listener{Channel: attempt.Channel}
		attempt.Channel = heard
		_, err := step.Check(attempt, "hidden")
		seed := []byte(exercises.Seed("hidden", step.ID))
		if err != nil || len(heard.requests) != 2 || bytes.Contains(heard.requests[1], seed) {
			t.Errorf("got %d exchanges, %v", len(heard.requests), err)
		}
	}
}

func TestARunShowsAFrameForEachMove(t *testing.T) {
	code := changed(t, "sets", "if abs(dx) > 1", "1 / (dx + 1)\n        if abs(dx) > 1")
	got := pythontest.Start(t).Run(moving.step(), code, "@../.../... 1,0 0,-1 -1,0 0,1")
	var titles []string
	for _, frame := range got.Frames {
		titles = append(titles, frame.Title)
	}
	want := []string{"Given to Game", "A new game", "move(1, 0) returned True", "move(0, -1) returned False"}
	if !slices.Equal(titles, want) || got.Verdict.Result != exercises.Crashed {
		t.Fatalf("got %q and %+v", titles, got.Verdict)
	}
	var seen []int
	for _, moment := range got.Moments {
		seen = append(seen, got.FrameAt(moment))
	}
	if !slices.Equal(slices.Compact(seen), []int{0, 1, 2, 3}) {
		t.Errorf("the lines go with the frames %v", slices.Compact(seen))
	}
}

func TestEveryStepHasItsWordsAndAnExampleThatGoesRight(t *testing.T) {
	python := pythontest.Start(t)
	for _, step := range Course().Steps {
		if words := len(strings.Fields(step.Text)); words >= 150 || len(step.Hints) < 2 || len(step.Picture) == 0 {
			t.Errorf("%s has %d words, %d hints and %d boards", step.ID, words, len(step.Hints), len(step.Picture))
		}
		got := python.Run(step, pythontest.Answer(t, "letters"), exercises.Example)
		if got.Verdict.Result != exercises.Passed {
			t.Errorf("%s: %s", step.ID, got.Verdict.Message)
		}
	}
}

func TestAGameMayKeepItsBoardInTheListThatItWasGiven(t *testing.T) {
	code := strings.NewReplacer(
		"self.choose = choose", "self.choose = choose; self.given = rows",
		"self.move_robots(self.players[self.turn])", "self.given.clear(); self.move_robots(self.players[self.turn])",
	).Replace(pythontest.Answer(t, "sets"))
	got := pythontest.Start(t).Check(crashes.step(), code, exercises.WorkshopSecret)
	if got.Result != exercises.Passed {
		t.Error(got.Message)
	}
}

func TestAGameMayBeCopied(t *testing.T) {
	// It plays each move on a copy, and keeps that if the move was allowed.
	code := pythontest.Answer(t, "sets") + `
import copy

class Game(Game):
    def move(self, dx, dy):
        trial = copy.deepcopy(self)
        played = super(Game, trial).move(dx, dy)
        if played:
            vars(self).update(vars(trial))
        return played
`
	got := pythontest.Start(t).Check(portals.step(), code, exercises.WorkshopSecret)
	if got.Result != exercises.Passed {
		t.Errorf("%s\n%s", got.Message, got.Case)
	}
}

func TestNoRowsAreNotTakenForABoardOfOneSquare(t *testing.T) {
	if got := judgeStart([]string{"@."}, answer{Status: playing}); got.Boards[1].Title != "Yours: no rows" {
		t.Errorf("the student's board is called %q", got.Boards[1].Title)
	}
}
