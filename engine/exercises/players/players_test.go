package players

import (
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"robotworld/engine/enginetest"
	"robotworld/engine/exercises"
	build "robotworld/engine/exercises/game"
	"robotworld/engine/robots"
	"robotworld/web/python/pythontest"
)

var secrets = flag.Int("secrets", 1, "how many secrets each program is checked on")

func step(number int) exercises.Exercise { return Course().Steps[number-1] }

func answer(t *testing.T, name string) string {
	t.Helper()
	code, err := os.ReadFile("testdata/" + name + ".py")
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

// eachSecret begins with the workshop's own.
func eachSecret(try func(secret string)) {
	try(exercises.WorkshopSecret)
	for n := 1; n < *secrets; n++ {
		try(strconv.Itoa(n))
	}
}

func TestRightPlayersPass(t *testing.T) {
	for name, steps := range map[string][]int{
		"glance": {1, 2, 3}, "breadth": {1, 2, 3, 4, 5, 6}, "deepening": {1, 2, 3, 4, 5, 6},
		"own_game":   {1, 2, 3, 4, 5, 6},
		"run_greedy": {7}, "run_wary": {7}, "run_shelter": {7, 8}, "run_own_game": {7, 8},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "own_game" && *secrets == 1 {
				steps = []int{4} // it is slow
			}
			python := pythontest.Start(t)
			for _, n := range steps {
				eachSecret(func(secret string) {
					attempt := python.Attempt(step(n), answer(t, name))
					attempt.Files[build.File.Name] = answer(t, "../../game/testdata/sets")
					got, err := step(n).Check(attempt, secret)
					if got.Result != exercises.Passed {
						t.Errorf("step %d, secret %s: %s %+v (%v)", n, secret, got.Message, got.Fault, err)
					}
				})
			}
		})
	}
}

// mistake is a model answer with one piece of text replaced, which the step must catch.
type mistake struct {
	step                   int
	name, answer, old, new string
}

const (
	lastLine = "return (wins or safe or legal)[0].move"
	bestStep = "return max(steps, key=lambda outlook: outlook.wrecks).move"
)

var mistakes = []mistake{
	{1, "refused-move", "glance", lastLine, "return (0, -1)"},
	{1, "refused-move", "glance", lastLine, "return (1, 1)"},
	{1, "refused-move", "glance", lastLine, "return view.moves[0].move"},
	{1, "answer", "glance", lastLine, "return legal[0]"},
	{1, "answer", "glance", lastLine, "print(legal[0].move)"},
	{1, "answer", "glance", lastLine, "return view.player"},
	{1, "missing", "glance", "class Player", "class player"},
	{1, "exception", "glance", "move(self, view)", "move(view)"},
	{2, "fatal-move", "glance", lastLine, "return (0, 0)"},
	{2, "fatal-move", "glance", lastLine, "return legal[0].move"},
	{2, "fatal-move", "glance", "if not outlook.fatal", "if outlook.fatal"},
	{2, "refused-move", "glance", "outlook in legal if not", "outlook in view.moves if not"},
	{2, "exception", "glance", "safe or legal", "safe"},
	{3, "slow-win", "glance", "wins or safe", "safe"},
	{3, "slow-win", "glance", lastLine, "return next(o for o in legal if o.wins or not o.fatal).move"},
	{3, "slow-win", "glance", lastLine, "import random; return random.choice(safe).move"},
	{4, "slow-win", "glance", lastLine, lastLine},
	{4, "slow-win", "glance", lastLine, "return max(safe or legal, key=lambda o: o.wrecks).move"},
	{4, "slow-win", "deepening", "range(1, 9)", "range(1, 4)"},
	{4, "slow-win", "breadth", "queue.popleft()", "queue.pop()"},
	{5, "win-lost", "glance", lastLine, "return max(safe or legal, key=lambda o: o.wrecks).move"},
	{5, "win-lost", "deepening", "range(1, 9)", "range(1, 5)"},
	{5, "win-lost", "deepening", `("win", "portal")`, `("portal", "win")`},
	{5, "win-lost", "breadth", "to_portal = to_portal or [*line, move]", "return [*line, move]"},
	{6, "win-lost", "glance", lastLine, "return max(safe or legal, key=lambda o: o.teleports).move"},
	{6, "portal-lost", "breadth", "return to_portal", "return []"},
	{6, "win-lost", "deepening", `("win", "portal")`, `("portal", "win")`},
	{7, "fatal-move", "run_greedy", `return "teleport"`, "return (0, 0)"},
	{7, "needless-gamble", "run_greedy", bestStep, `return "teleport"`},
	{7, "needless-gamble", "run_greedy", "tools := safe(view.tools)", "tools := []"},
	{7, "fatal-move", "run_greedy", "if safe([view.wait])", "if True"},
	{7, "answer", "run_greedy", "return offers[0]", "return 0"},
	{7, "missing", "run_greedy", "def upgrade", "def choose"},
	{8, "shelter-missed", "run_greedy", bestStep, bestStep},
	{8, "shelter-missed", "run_wary", "10 *", "10 *"},
	{8, "shelter-missed", "run_shelter", "(1, 2)", "(1,)"},
	{8, "shelter-missed", "run_shelter", `return "wait"`, "return (0, 0)"},
	{8, "shelter-missed", "run_shelter", "while robots:", "for _ in range(2):"},
}

func TestEachMistakeFailsItsStep(t *testing.T) {
	python := pythontest.Start(t)
	for _, m := range mistakes {
		if !strings.Contains(answer(t, m.answer), m.old) {
			t.Fatalf("%s.py lacks %q", m.answer, m.old)
		}
		code := strings.ReplaceAll(answer(t, m.answer), m.old, m.new)
		eachSecret(func(secret string) {
			got := python.Check(step(m.step), code, secret)
			if got.Result == exercises.Passed || secret == exercises.WorkshopSecret && got.Mistake != m.name {
				t.Errorf("%+v, secret %s: %s (%s)", m, secret, got.Message, got.Mistake)
			}
		})
	}
}

func TestTheStartingCodeRunsAndFails(t *testing.T) {
	python := pythontest.Start(t)
	for _, e := range Course().Steps {
		if got := python.Check(e, e.File.Start, exercises.WorkshopSecret); got.Result != exercises.Failed {
			t.Errorf("%s: %+v", e.ID, got)
		}
	}
}

func TestAFailureComesAgainInItsCaseAndItsLink(t *testing.T) {
	python := pythontest.Start(t)
	code := strings.Replace(answer(t, "glance"), lastLine, "import random; return random.choice(legal).move", 1)
	failed := python.Check(step(2), code, exercises.WorkshopSecret)
	again := python.Run(step(2), code, failed.Case)
	if again.Verdict.Message != failed.Message || len(failed.Boards) != 3 || len(again.Moments) == 0 {
		t.Errorf("%q has become %q", failed.Message, again.Verdict.Message)
	}
	if game := enginetest.Open(t, robots.Game{}, failed.Link); game.Len() != len(again.Frames)-1 {
		t.Errorf("the link has %d moves, and the run %d frames", game.Len(), len(again.Frames))
	}
	if mended := python.Run(step(2), answer(t, "glance"), failed.Case); mended.Verdict.Result != exercises.Passed {
		t.Errorf("the right player gets %+v", mended.Verdict)
	}
	if _, err := step(2).Run(python.Attempt(step(2), code), "-1"); err == nil {
		t.Error("a case that the step lacks is played")
	}
}
