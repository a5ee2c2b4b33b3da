package players

import (
	_ "embed" // for the starting code
	"strconv"

	"robotworld/engine/exercises"
	build "robotworld/engine/exercises/game"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

var (
	//go:embed player.py
	playerStart string
	//go:embed runner.py
	runnerStart string
)

// The course's files.
var (
	PlayerFile = &exercises.File{
		Name: "player.py", Start: playerStart, Imports: []*exercises.File{build.File},
		Defines: []string{"Player", "Player.move"},
	}
	RunnerFile = &exercises.File{
		Name: "runner.py", Start: runnerStart, Imports: []*exercises.File{build.File},
		Defines: []string{"Player", "Player.move", "Player.upgrade"},
	}
)

// budget is the same for all steps, so that a player that searches passes the first ones too.
// With a plain Game of the student's, each move that it tries takes about 500 steps.
var budget = exercises.Budget{Question: 3_000_000, Check: 80_000_000}

// Course returns the steps of RobotWars, and then those of Run.
func Course() exercises.Course {
	course := exercises.Course{Title: "Players", About: "Write a program that plays RobotWars, and then Run."}
	for _, step := range append(ClassicSteps(), runSteps()...) {
		course.Steps = append(course.Steps, step.Exercise)
	}
	return course
}

// ClassicSteps returns the steps of RobotWars, which the lab has too.
func ClassicSteps() []Step {
	return []Step{
		newStep(1, grader{lesson: legalMoves{}, games: 12}, makeLegalMoves()),
		newStep(2, grader{lesson: safeMoves{}, games: 32}, avoidFatalMoves()),
		newStep(3, grader{lesson: quickWins{[kinds]int{1, 1, 1, 1}}, games: 16}, takeAWin()),
		newStep(4, grader{lesson: quickWins{[kinds]int{2, 3, 4, 4}}, games: 12, forgiven: 1}, lookAhead()),
		newStep(5, grader{lesson: sureWins{}, games: 12, forgiven: 1}, findSureWins()),
		newStep(6, grader{lesson: sureWins{portals: true}, games: 16, forgiven: 1}, takeAChance()),
	}
}

func runSteps() []Step {
	return []Step{
		newStep(7, grader{lesson: noNeedlessRisk{}, games: 12}, surviveRun()),
		newStep(8, grader{lesson: shelters{}, games: 12, forgiven: 1}, findAShelter()),
	}
}

func newStep(number int, g grader, e exercises.Exercise) Step {
	e.ID = "players-" + strconv.Itoa(number)
	e.Budget = budget
	e.Grader = g
	return Step{Exercise: e, grader: g}
}

func classicPicture(title, drawing string, marked ...grid.Point) exercises.Board {
	return exercises.Drawn(robots.Game{}, title, drawing, marked...)
}
