package league

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
	"robotworld/engine/robots"
	"robotworld/web/python/pythontest"
)

// entering returns a function that plays code in the contest of a step.
func entering(t *testing.T, step, secret string) func(code string) Result {
	t.Helper()
	python := pythontest.Start(t)
	e, _, _ := courses.Find(step)
	e.Budget.Question = 100_000 // so that a loop is soon over
	contests := slices.DeleteFunc(Contests(), func(c Contest) bool { return !c.Takes(e) })
	if len(contests) != 1 {
		t.Fatalf("%s enters %d contests", step, len(contests))
	}
	boards, _ := contests[0].Deal(secret, engine.Unpaced)
	return func(code string) Result {
		result, err := boards.Play(e, python.Attempt(e, code))
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

func answer(t *testing.T, course, name string) string {
	t.Helper()
	code, err := os.ReadFile("../" + course + "/testdata/" + name + ".py")
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

func TestTheBetterProgramScoresMore(t *testing.T) {
	for _, c := range []struct{ step, better, worse string }{
		{"players-1", answer(t, "players", "breadth"), answer(t, "players", "glance")},
		{"players-7", answer(t, "players", "run_greedy"), "class Player:\n def move(self, view): return 'teleport'"},
		{"creatures-1", answer(t, "creatures", "rabbit_planner"), answer(t, "creatures", "rabbit_nearest")},
		{"creatures-7", answer(t, "creatures", "robot_rook"), ""},
		{"creatures-12", answer(t, "creatures", "spider_forward"), ""},
	} {
		play := entering(t, c.step, "secret")
		if e, _, _ := courses.Find(c.step); c.worse == "" {
			c.worse = e.File.Start
		}
		better, worse := play(c.better), play(c.worse)
		if better.Compare(worse.Score) >= 0 || better.Mistake != "" || worse.Games == nil {
			t.Errorf("%s: %v (%s) against %v (%s)", c.step, better.Score, better.Mistake, worse.Score, worse.Mistake)
		}
		game := slices.MinFunc(better.Games, func(a, b Game) int { return a.Compare(b.Score) })
		boards := game.Replay(false)
		if len(boards) < 5 || !reflect.DeepEqual(boards[4].Squares, game.Replay(false)[4].Squares) {
			t.Errorf("%s: a replay has %d boards, or differs the second time", c.step, len(boards))
		}
		start := func(r Result) any { return r.Games[0].Replay(true)[0].Squares }
		if !reflect.DeepEqual(start(better), start(worse)) {
			t.Errorf("%s: the two have played different boards", c.step)
		}
	}
}

func TestAPlayersLinkIsItsGameAndDependsOnTheSecret(t *testing.T) {
	glance := answer(t, "players", "glance")
	play := entering(t, "players-1", "one")
	result := play(glance)
	wins := 0
	for _, game := range result.Games {
		if enginetest.Open(t, robots.Game{}, game.Link).State().Status() == engine.Won {
			wins++
		}
	}
	if wins != result.Points || play(glance).Score != result.Score {
		t.Errorf("its links have %d wins, and it scores %v, and then %v", wins, result.Score, play(glance).Score)
	}
	if other := entering(t, "players-1", "two")(glance); other.Games[0].Link == result.Games[0].Link {
		t.Error("another secret deals the same game")
	}
}

func TestAFaultCostsItsGameAndLoopsCostTheRest(t *testing.T) {
	play := entering(t, "creatures-1", "secret")
	rabbit := answer(t, "creatures", "rabbit_nearest")
	whole := play(rabbit)
	with := func(harm string) Result {
		// A module outlives each rabbit's copy of the code, so it can count the turns of all.
		const count = "import math; math.turns = getattr(math, 'turns', 0) + 1; "
		return play(strings.Replace(rabbit, "x, y = view.position", count+"x, y = view.position\n        "+harm, 1))
	}
	one := with("assert math.turns != 2")
	const starves = 11 // rounds, for a rabbit that only waits
	if one.Mistake != "exception" || one.Points != whole.Points-whole.Games[1].Points+starves {
		t.Errorf("with one crash it has %d of %d points (%s)", one.Points, whole.Points, one.Mistake)
	}
	if all := with("while True: pass"); all.Points != habitats*starves || all.Games[habitats-1].Mistake != "steps" {
		t.Errorf("with a loop it has %+v", all)
	}
	for code, mistake := range map[string]exercises.Cause{"if True": exercises.Exception, "while 1: pass": "steps"} {
		if got := play(code); got.Games != nil || got.Mistake != string(mistake) {
			t.Errorf("%q gets %+v", code, got)
		}
	}
}

func TestAnAnonymousRobotShowsNothingOfItsAuthors(t *testing.T) {
	game := entering(t, "creatures-7", "secret")(answer(t, "creatures", "robot_crab")).Games[0]
	hasPicture := func(board exercises.Board) bool {
		return slices.ContainsFunc(engine.AllKinds(board.Game), func(k engine.Kind) bool {
			return strings.Contains(k.Picture, "tomato")
		})
	}
	if !hasPicture(game.Replay(false)[0]) || slices.ContainsFunc(game.Replay(true), hasPicture) {
		t.Error("the picture must show with names, and only then")
	}
}
