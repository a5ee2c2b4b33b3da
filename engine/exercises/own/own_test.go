package own

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
	"robotworld/web/python/pythontest"
)

func read(link string) (Plan, error) {
	keys, err := engine.ParseFields(link)
	if err != nil {
		return Plan{}, err
	}
	return Read(keys)
}

func exercise(t *testing.T, link string) exercises.Exercise {
	t.Helper()
	plan, err := read(link)
	if err == nil {
		_, err = plan.Check(engine.Unpaced)
	}
	if err != nil {
		t.Fatalf("%s: %v", link, err)
	}
	return plan.Exercise()
}

func mark(t *testing.T, python pythontest.Python, e exercises.Exercise, code, secret string) exercises.Verdict {
	t.Helper()
	verdict, err := e.Mark(python.Attempt(e, code), secret)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

const (
	lure    = "board1=@...../....../...*../.....R"
	carrots = "write=rabbit&board1=9+3/..%23C/.R%23....C/@..."
)

func TestRightProgramsPassAndWrongOnesFailInBothPlaces(t *testing.T) {
	const players, creatures = "../../players/testdata/", "../../creatures/testdata/"
	python := pythontest.Start(t)
	for _, c := range []struct{ link, right, wrong, mistake string }{
		{"boards=4", players + "breadth", players + "glance", "left-to-luck"},
		{"goal=par&boards=4&size=8x8", players + "breadth", players + "glance", "out-of-turns"},
		{"goal=survive&n=12&boards=4", players + "breadth", "still", "game-lost"},
		{"goal=par&" + lure, players + "breadth", "still", "out-of-turns"},
		{"write=runner&n=1&boards=6&need=3", players + "run_shelter", "still", "game-lost"},
		{"write=rabbit&boards=4&n=2", "walker", "still", "starved"},
		{"write=rabbit&goal=survive&n=15&boards=4", "walker", "still", "starved"},
		{carrots + "&n=2", "walker", creatures + "rabbit_nearest", "starved"},
		{"write=spider&boards=4", "walker", "still", "out-of-turns"},
		{"write=spider&goal=par&board=S.%23../..%23.@/.....", "walker", "still", "out-of-turns"},
	} {
		e := exercise(t, c.link)
		right, wrong := pythontest.Answer(t, c.right), pythontest.Answer(t, c.wrong)
		if got := python.Check(e, right, exercises.WorkshopSecret); got.Result != exercises.Passed {
			t.Errorf("%s: the right program gets %s %+v", c.link, got.Message, got.Fault)
		}
		if got := python.Check(e, e.File.Start, exercises.WorkshopSecret); got.Result == exercises.Passed {
			t.Errorf("%s: the starting code passes", c.link)
		}
		failed := python.Check(e, wrong, exercises.WorkshopSecret)
		again := python.Run(e, wrong, failed.Case)
		if failed.Mistake != c.mistake || len(failed.Boards) != 2 || exercises.MistakeTitle(c.mistake) == c.mistake {
			t.Errorf("%s: the wrong program gets %s (%s)", c.link, failed.Message, failed.Mistake)
		} else if !strings.HasSuffix(failed.Message, again.Verdict.Message) || len(again.Frames) < 2 {
			t.Errorf("%s: %q is watched as %q", c.link, failed.Message, again.Verdict.Message)
		}
		for _, secret := range pythontest.Secrets() {
			if got := mark(t, python, e, right, secret); got.Result != exercises.Passed {
				t.Errorf("%s, secret %s: the right program is marked %s", c.link, secret, got.Message)
			}
			if got := mark(t, python, e, wrong, secret); got.Result == exercises.Passed {
				t.Errorf("%s, secret %s: the wrong program passes", c.link, secret)
			}
		}
	}
}

func TestBoardsThatWereLearntByHeartFailInMarking(t *testing.T) {
	const learnt = `
class Spider:
    def decide(self, view):
        return {(3, 0): (1, 0), (2, 0): (0, -1)}.get(view.player, (0, 0))
`
	python := pythontest.Start(t)
	e := exercise(t, "write=spider&board=S..@/..../....")
	if got := python.Check(e, learnt, exercises.WorkshopSecret); got.Result != exercises.Passed {
		t.Fatal(got.Message)
	}
	if got := mark(t, python, e, learnt, exercises.WorkshopSecret); got.Result != exercises.Failed {
		t.Error(got.Message)
	}
}

// On a board of odd width, a diagonal robot in the middle column steps right, however the board is mirrored.
func TestAWayOnWhichTheGoalCannotBeMetIsLeftOut(t *testing.T) {
	for seed := range 200 {
		dealt, _ := playing{playerRole().Game}.deal(engine.Fields{"size": "5x5", "diagonal": "2"}, fmt.Sprint(seed))
		symbols, _ := playing{}.symbolsOf(dealt)
		plan, _ := Read(engine.Fields{BoardKey(1): grid.WriteText(symbols)})
		starts, err := plan.variants(0, ways, engine.Unpaced)
		if err == nil && len(starts) < ways {
			for way := range ways {
				solution, _ := solver.Solve(robots.Sketch(version, turned(symbols, way)), engine.Unpaced)
				isUsed := slices.ContainsFunc(starts, func(s start) bool { return s.number == way })
				if isUsed != (solution.Answer == solver.SureWin) {
					t.Errorf("seed %d, way %d: used is %v, and the solver says %v", seed, way, isUsed, solution)
				}
			}
			return
		}
	}
	t.Error("every board can be won in all ways, or in none")
}

func TestMarkingAsksForLessAndForgivesAnException(t *testing.T) {
	python := pythontest.Start(t)
	e := exercise(t, "write=spider&boards=10")
	code := strings.Replace(pythontest.Answer(t, "walker"), "# the spider", "1 / (sum(view.player) - 4)", 1)
	got := mark(t, python, e, code, "a")
	if got.Result != exercises.Passed || strings.Contains(got.Message, "20 of 20") {
		t.Error(got.Message)
	}
	if strict := python.Check(e, code, "hidden a"); strict.Result != exercises.Crashed {
		t.Error(strict.Message)
	}
	got = mark(t, python, e, pythontest.Answer(t, "still"), "a")
	if !strings.Contains(got.Message, "0 of 20 boards, and needs 16") {
		t.Error(got.Message)
	}
}

func TestLuckEndsAGame(t *testing.T) {
	python := pythontest.Start(t)
	for link, move := range map[string]string{
		"board=@O..../....../...*../.....R": "(1, 0)", "write=runner&boards=1&n=8": `"teleport"`,
	} {
		code := strings.Replace(pythontest.Answer(t, "still"), "(0, 0)", move, 1)
		if got := python.Run(exercise(t, link), code, exercises.Example).Verdict; got.Mistake != "left-to-luck" {
			t.Errorf("%s: %s", link, got.Message)
		}
	}
}

func TestWhatMakesNoExerciseIsRefusedWithItsCause(t *testing.T) {
	var eleven strings.Builder
	for i := range MostDrawn + 1 {
		eleven.WriteString("&" + BoardKey(i+1) + "=@*R/.../...")
	}
	for link, want := range map[string]string{
		"write=dragon":                            "player, runner, rabbit or spider",
		"write=rabbit&goal=win":                   "eat or survive",
		"goal=survive&n=99999999999999999999":     "from 1 to 50",
		"boards=0":                                "from 1 to 30",
		"boards=5&need=6":                         "from 1 to 5",
		"file=../os":                              "small letters",
		"start=" + strings.Repeat("x", 10_001):    "10 kB",
		"size=80x80":                              "30x30",
		"write=spider&size=99999x99999":           "30x30",
		"write=spider&size=big":                   "such as 14x9",
		"write=rabbit&walls=500":                  "from 0 to 119",
		"mode=coop":                               "second player",
		"board=@?R/.../...":                       "not clear",
		"board=@../.../...":                       "robot",
		"write=rabbit&board=RSC/.../@..":          "only walls",
		"write=rabbit&board=RRC/.../@..":          "exactly one rabbit",
		"write=spider&board=S../.../...":          "exactly one player",
		eleven.String():                           "limit of 10",
		"board=@../.../..R":                       "no sure way was found to win",
		carrots + "&n=3":                          "eat 3 carrots",
		"write=spider&n=2&board=S..@/..../....":   "within 2 rounds",
		"robots=1&scrap=0":                        "too few",
		"size=30x30&robots=300":                   "too few",
		"write=rabbit&n=20&carrots=20&size=30x30": "too few",
		"write=runner&wave=50&n=8":                "too few",
	} {
		plan, err := read(link)
		if err == nil {
			_, err = plan.Check(engine.Unpaced)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: %v, want %q", link, err, want)
		}
	}
}

func TestEveryUsualExerciseCanBeSetAndKeepsItsCases(t *testing.T) {
	var got []string
	for _, role := range Roles() {
		for _, goal := range role.Goals {
			link := "write=" + role.Name + "&goal=" + goal.Name
			exercise(t, link+"&board="+url.QueryEscape(role.Sketch))
			boards, err := exercise(t, link).Grader.(grader).plan.cases("seed", engine.Unpaced)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, fmt.Sprint(boards[len(boards)-1][0].number%1000))
		}
	}
	if want := "178 178 857 646 904 904 897 600"; strings.Join(got, " ") != want {
		t.Errorf("the last cases end in %s, so a secret no longer gives the same grades", got)
	}
}

func TestAMadeUpCaseIsRefused(t *testing.T) {
	for _, c := range []exercises.Case{"8", "-1", "x", "99999999999999999999"} {
		if _, err := exercise(t, lure).StartOf(c); err == nil {
			t.Errorf("case %s is opened", c)
		}
	}
}
