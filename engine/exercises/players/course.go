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
		newStep(1, grader{legalMoves{}, 12}, makeLegalMoves()),
		newStep(2, grader{safeMoves{}, 32}, avoidFatalMoves()),
		newStep(3, grader{quickWins{[kinds]int{1, 1, 1, 1}}, 16}, takeAWin()),
		newStep(4, grader{quickWins{[kinds]int{2, 3, 4, 4}}, 12}, lookAhead()),
		newStep(5, grader{sureWins{}, 12}, findSureWins()),
		newStep(6, grader{sureWins{portals: true}, 16}, takeAChance()),
	}
}

func runSteps() []Step {
	return []Step{
		newStep(7, grader{noNeedlessRisk{}, 12}, surviveRun()),
		newStep(8, grader{shelters{}, 8}, findAShelter()),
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
