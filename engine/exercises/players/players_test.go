package players

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/exercises"
	build "robotworld/engine/exercises/game"
	"robotworld/engine/robots"
	"robotworld/web/python/pythontest"
)

func TestRightPlayersPass(t *testing.T) {
	all := []int{1, 2, 3, 4, 5, 6}
	steps := map[string][]int{
		"glance": {1, 2, 3}, "breadth": all, "deepening": all, "own_game": {4},
		"run_greedy": {7}, "run_wary": {7}, "run_shelter": {7, 8}, "run_own_game": {7, 8},
		"run_layers": {7, 8},
	}
	if len(pythontest.Secrets()) > 1 {
		steps["own_game"] = all // it is slow
	}
	ownGame := map[string]string{build.File.Name: pythontest.Answer(t, "../../game/testdata/sets")}
	pythontest.CheckRight(t, Course(), steps, ownGame)
}

const (
	lastLine = "return (wins or safe or legal)[0].move"
	bestStep = "return max(steps, key=lambda outlook: outlook.wrecks).move"
)

func TestEachMistakeFailsItsStep(t *testing.T) {
	m := pythontest.NewMistake
	pythontest.CheckWrong(t, Course(), []pythontest.Mistake{
		m(1, "refused-move", "glance", lastLine, "return (0, -1)"),
		m(1, "refused-move", "glance", lastLine, "return (1, 1)"),
		m(1, "refused-move", "glance", lastLine, "return view.moves[0].move"),
		m(1, "never-steps", "glance", lastLine, "return (0, 0)"),
		m(1, "answer", "glance", lastLine, "return legal[0]"),
		m(1, "answer", "glance", lastLine, "print(legal[0].move)"),
		m(1, "answer", "glance", lastLine, "return view.player"),
		m(1, "missing", "glance", "class Player", "class player"),
		m(1, "exception", "glance", "move(self, view)", "move(view)"),
		m(2, "fatal-move", "glance", lastLine, "return (0, 0)"),
		m(2, "fatal-move", "glance", lastLine, "return legal[0].move"),
		m(2, "fatal-move", "glance", "if not outlook.fatal", "if outlook.fatal"),
		m(2, "refused-move", "glance", "outlook in legal if not", "outlook in view.moves if not"),
		m(2, "exception", "glance", "safe or legal", "safe"),
		m(3, "slow-win", "glance", "wins or safe", "safe"),
		m(3, "slow-win", "glance", lastLine, "return next(o for o in legal if o.wins or not o.fatal).move"),
		m(3, "slow-win", "glance", lastLine, "import random; return random.choice(safe).move"),
		m(4, "slow-win", "glance", lastLine, lastLine),
		m(4, "slow-win", "glance", lastLine, "return max(safe or legal, key=lambda o: o.wrecks).move"),
		m(4, "slow-win", "deepening", "range(1, 9)", "range(1, 4)"),
		m(4, "slow-win", "breadth", "queue.popleft()", "queue.pop()"),
		m(5, "win-lost", "glance", lastLine, "return max(safe or legal, key=lambda o: o.wrecks).move"),
		m(5, "win-lost", "deepening", "range(1, 9)", "range(1, 5)"),
		m(5, "win-lost", "deepening", `("win", "portal")`, `("portal", "win")`),
		m(5, "win-lost", "breadth", "to_portal = to_portal or [*line, move]", "return [*line, move]"),
		m(6, "win-lost", "glance", lastLine, "return max(safe or legal, key=lambda o: o.teleports).move"),
		m(6, "portal-lost", "breadth", "return to_portal", "return []"),
		m(6, "win-lost", "deepening", `("win", "portal")`, `("portal", "win")`),
		m(7, "fatal-move", "run_greedy", `return "teleport"`, "return (0, 0)"),
		m(7, "needless-gamble", "run_greedy", bestStep, `return "teleport"`),
		m(7, "needless-gamble", "run_greedy", "tools := safe(view.tools)", "tools := []"),
		m(7, "fatal-move", "run_greedy", "if safe([view.wait])", "if True"),
		m(7, "answer", "run_greedy", "return offers[0]", "return 0"),
		m(7, "missing", "run_greedy", "def upgrade", "def choose"),
		m(8, "shelter-missed", "run_greedy", bestStep, bestStep),
		m(8, "shelter-missed", "run_wary", "10 *", "10 *"),
		m(8, "shelter-missed", "run_shelter", "(1, 2)", "(1,)"),
		m(8, "shelter-missed", "run_shelter", `return "wait"`, "return (0, 0)"),
		m(8, "shelter-missed", "run_shelter", "while robots:", "for _ in range(2):"),
	})
}

func TestAPlayerThatHasLearntTheWorkshopByHeartFailsMarking(t *testing.T) {
	const learner = `
class Player(Player):
    def move(self, view):
        guess = min(view.moves, key=lambda outlook: (not outlook.legal, outlook.fatal)).move
        return recall(view.rows, lambda: super(Player, self).move(view), guess)
`
	pythontest.CheckByHeart(t, Course(), pythontest.Answer(t, "deepening")+learner, 3, 4, 5, 6)
	pythontest.CheckByHeart(t, Course(), pythontest.Answer(t, "run_layers")+learner, 8)
}

func TestMarkingForgivesOneSlowGame(t *testing.T) {
	python := pythontest.Start(t)
	step := ClassicSteps()[3]
	games, _ := step.grader.dealer().Some(2, exercises.HiddenSeed("secret", step.ID), engine.Unpaced)
	marker, _ := step.Marker("secret", engine.Unpaced)
	var slow []string
	for i, want := range []exercises.Result{exercises.Passed, exercises.Failed} {
		// It finds no win in one more game, and wanders off.
		slow = append(slow, strings.Join(rowsOf(games[i].world()), ""))
		code := pythontest.Answer(t, "breadth") +
			fmt.Sprintf("search = lambda v, s=search: [] if ''.join(v.rows) in '%s' else s(v)\n", slow)
		checked, marked := python.Both(marker, python.Attempt(step.Exercise, code))
		if checked.Mistake != "slow-win" || marked.Result != want {
			t.Errorf("with %d slow games it gets %q, and is marked as %s", i+1, checked.Message, marked.Result)
		}
	}
}

func TestAFailureComesAgainInItsCaseAndItsLink(t *testing.T) {
	python := pythontest.Start(t)
	step := Course().Steps[1]
	code := strings.Replace(pythontest.Answer(t, "glance"), lastLine, "import random; return random.choice(legal).move", 1)
	failed := python.Check(step, code, exercises.WorkshopSecret)
	again := python.Run(step, code, failed.Case)
	if again.Verdict.Message != failed.Message || len(failed.Boards) != 3 || len(again.Moments) == 0 {
		t.Errorf("%q has become %q", failed.Message, again.Verdict.Message)
	}
	if game := enginetest.Open(t, robots.Game{}, failed.Link); game.Len() != len(again.Frames)-1 {
		t.Errorf("the link has %d moves, and the run %d frames", game.Len(), len(again.Frames))
	}
	if mended := python.Run(step, pythontest.Answer(t, "glance"), failed.Case); mended.Verdict.Result != exercises.Passed {
		t.Errorf("the right player gets %+v", mended.Verdict)
	}
	if _, err := step.Run(python.Attempt(step, code), "-1"); err == nil {
		t.Error("a case that the step lacks is played")
	}
}
