package creatures

import (
	"testing"

	"robotworld/engine/exercises"
	"robotworld/web/python/pythontest"
)

func TestRightCreaturesPass(t *testing.T) {
	pythontest.CheckRight(t, Course(), map[string][]int{
		"rabbit_nearest": {1, 2, 3}, "rabbit_breadth": {1, 2, 3, 4},
		"rabbit_planner": {1, 2, 3, 4, 5, 6}, "rabbit_replanner": {1, 2, 3, 4, 5, 6},
		"robot_rook": {7, 8, 9, 10, 11}, "robot_crab": {7, 8, 9, 10, 11}, "robot_table": {7, 8, 9, 10, 11},
		"spider_forward": {12}, "spider_rings": {12}, "spider_relaxed": {12},
		"thing_barrel": {13}, "thing_frozen": {13}, "thing_chain": {13},
	}, nil)
}

func TestEachMistakeFailsItsStep(t *testing.T) {
	const (
		nearest  = "min(view.carrots, key=lambda carrot: abs(carrot[0] - x) + abs(carrot[1] - y))"
		rookRule = "abs(across) > abs(down):\n            return (sign(across), 0)"
		damaged  = "return Thing(self.points - points)"
	)
	m := pythontest.NewMistake
	pythontest.CheckWrong(t, Course(), []pythontest.Mistake{
		m(1, "answer", "rabbit_nearest", "else -1, 0)", "else -1, 1)"),
		m(1, "answer", "rabbit_nearest", "(1 if cx > x else -1, 0)", "(cx - x, 0)"),
		m(1, "missing", "rabbit_nearest", "def decide", "def move"),
		m(2, "refused-step", "rabbit_nearest", "(cy > y) - (cy < y)", "(cy < y) - (cy > y)"),
		m(2, "starved", "rabbit_nearest", "(cy > y) - (cy < y)", "0"),
		m(2, "exception", "rabbit_nearest", "if not view.carrots", "if False"),
		m(3, "starved", "rabbit_nearest", nearest, "view.carrots[0]"),
		m(3, "starved", "rabbit_nearest", "min(", "max("),
		m(3, "starved", "rabbit_nearest", " + abs(carrot[1] - y)", ""),
		m(4, "refused-step", "rabbit_nearest", nearest, nearest),
		m(4, "starved", "rabbit_breadth", "popleft", "pop"),
		m(4, "refused-step", "rabbit_breadth", "(dx, dy) if first == (0, 0) else first", "(dx, dy)"),
		m(5, "starved", "rabbit_breadth", "popleft", "popleft"),
		m(5, "starved", "rabbit_nearest", "min(", "max("),
		m(6, "short-life", "rabbit_breadth", "popleft", "popleft"),
		m(6, "short-life", "rabbit_nearest", nearest, nearest),
		m(6, "short-life", "rabbit_planner", "max(routes, key=len)", "routes[-1]"),

		m(7, "not-accepted", "robot_rook", `"K"`, `"R"`),
		m(7, "not-accepted", "robot_rook", `"rook"`, `"my rook"`),
		m(7, "answer", "robot_rook", "sign(down)", "down"),
		m(7, "unsteady", "robot_rook", "abs(across) > abs(down)", "__import__('random').random() < 0.5"),
		m(7, "exception", "robot_rook", "sign(down)", "sign(down // across)"),
		m(8, "no-help", "robot_rook", "Never steps diagonally.", " "),
		m(8, "no-picture", "robot_rook", "</svg>", ""),
		m(8, "no-picture", "robot_rook", ` xmlns="http://www.w3.org/2000/svg"`, ""),
		m(9, "no-reason", "robot_rook", `, "the player is farthest along its row"`, ""),
		m(9, "one-reason", "robot_rook", "its column", "its row"),
		m(10, "plain", "robot_rook", rookRule, "True:\n            return (sign(across), sign(down))"),
		m(10, "rook", "robot_rook", "abs(across) > abs(down)", "across != 0"),
		m(10, "rook", "robot_rook", "abs(across) > abs(down)", "down == 0"),
		m(11, "rook", "robot_rook", "abs(across) > abs(down)", "across != 0"),
		m(10, "never-catches", "robot_rook", "abs(across) > abs(down)", "True"),
		m(11, "few-puzzles", "robot_rook", rookRule, "True:\n            return (sign(across), sign(down))"),
		m(11, "never-catches", "robot_rook", rookRule, "True:\n            return (hash(robot) % 3 - 1, 0)"),

		m(12, "wrong-step", "spider_forward", "to_player == 1", "False"),
		m(12, "wrong-step", "spider_forward", "to_rabbit == 1", "False"),
		m(12, "wrong-step", "spider_forward", "to_player <= 7", "to_player < 7"),
		m(12, "wrong-step", "spider_forward", "to_player <= 7", "to_player <= 8"),
		m(12, "wrong-step", "spider_forward", "to_rabbit <= 7", "to_rabbit < 7"),
		m(12, "wrong-step", "spider_forward", "to_rabbit <= 7", "to_rabbit <= 8"),
		m(12, "wrong-step", "spider_forward", "to_player <= 7", "to_player <= min(7, to_rabbit)"),
		m(12, "wrong-step", "spider_forward", "view.free(square)", "steps < 9"),

		m(13, "changed", "thing_barrel", damaged, "self.points -= points\n        return self"),
		m(13, "answer", "thing_barrel", damaged, "return self.points - points"),
		m(13, "wrong-hp", "thing_barrel", damaged, "return Thing(max(0, self.points - points))"),
		m(13, "wrong-hp", "thing_barrel", damaged, "return Thing(8 - points)"),
		m(13, "other-thing", "thing_barrel", "return 8", "return self.points"),
		m(13, "missing", "thing_barrel", "self.points", "self.hp"),
		m(13, "not-whole", "thing_barrel", "points=8", "points=5"),
		m(13, "bad-kind", "thing_barrel", "barrel", "carrot"),
		m(13, "no-picture", "thing_barrel", "picture =", "image ="),
	})
}

func TestACreatureThatHasLearntTheWorkshopByHeartFailsMarking(t *testing.T) {
	// The rabbit learns where the carrots lie as seen from itself, so a field that is only shifted would not fool it.
	pythontest.CheckByHeart(t, Course(), pythontest.Answer(t, "rabbit_replanner")+`
class Rabbit(Rabbit):
    def decide(self, view):
        x, y = view.position
        seen = [(cx - x, cy - y, view.food((cx, cy))) for cx, cy in view.carrots]
        seen += [view.free((x + dx, y + dy)) for dx in range(-3, 4) for dy in range(-3, 4)]
        return recall((seen, view.hp), lambda: super(Rabbit, self).decide(view), (0, 0))
`, 2, 3, 4, 5, 6)
	pythontest.CheckByHeart(t, Course(), pythontest.Answer(t, "robot_rook")+`
class Robot(Robot):
    def step(self, robot, player, size):
        return recall((robot, player), lambda: super(Robot, self).step(robot, player, size), ((0, 0), ""))
`, 9, 10)
	pythontest.CheckByHeart(t, Course(), pythontest.Answer(t, "spider_forward")+`
class Spider(Spider):
    def decide(self, view):
        return recall((view.position, view.player, view.rabbits), lambda: super(Spider, self).decide(view), (0, 0))
`, 12)
}

func TestAFailureComesAgainInItsCase(t *testing.T) {
	python := pythontest.Start(t)
	for _, e := range Course().Steps {
		failed := python.Check(e, e.File.Start, exercises.WorkshopSecret)
		again := python.Run(e, e.File.Start, failed.Case)
		if failed.Case != exercises.Example && again.Verdict.Message != failed.Message || len(again.Moments) == 0 {
			t.Errorf("%s: %q has become %q", e.ID, failed.Message, again.Verdict.Message)
		}
	}
}

func TestAnExampleShowsEveryRound(t *testing.T) {
	python := pythontest.Start(t)
	for number, name := range map[int]string{2: "rabbit_nearest", 10: "robot_rook", 12: "spider_rings", 13: "thing_barrel"} {
		run := python.Run(Course().Steps[number-1], pythontest.Answer(t, name), exercises.Example)
		last := run.Moments[len(run.Moments)-1]
		if run.Verdict.Result != exercises.Passed || len(run.Frames) < 4 || run.FrameAt(last) != len(run.Frames)-2 {
			t.Errorf("%s: %+v; the last line is in frame %d of %d", name, run.Verdict, run.FrameAt(last), len(run.Frames))
		}
	}
}
