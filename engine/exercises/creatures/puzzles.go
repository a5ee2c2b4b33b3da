package creatures

import (
	"fmt"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// How many boards are dealt, and how many of them are good puzzles. The step's text gives the first three.
const (
	puzzleBoards  = 50
	plainPuzzles  = 18 // with the plain robot
	leastPuzzles  = 30
	markedPuzzles = 23
)

// dealPuzzles returns the seeds of the boards. Left to chance, the plain robot would reach the bar now and then.
func dealPuzzles(seed string, pace engine.Pace) (boards []string, _ error) {
	plain := robots.RobotType{Name: ownName, Symbol: 'K', Chaser: robots.Direct()}
	wanted := map[bool]int{true: plainPuzzles, false: puzzleBoards - plainPuzzles}
	for try := 0; len(boards) < puzzleBoards; try++ {
		board := strconv.Itoa(exercises.CaseNumber(seed, try))
		_, isPuzzle, err := tryPuzzle(plain, board, func(_, _ int) error { return pace(len(boards), puzzleBoards) })
		if err != nil {
			return nil, err
		}
		if wanted[isPuzzle] > 0 {
			wanted[isPuzzle]--
			boards = append(boards, board)
		}
	}
	return boards, nil
}

func tryPuzzle(robot robots.RobotType, board string, pace engine.Pace) (game *engine.Session, isPuzzle bool, _ error) {
	game, err := dealRobots(robot, board)
	if err != nil {
		return nil, false, err
	}
	solution, err := solver.Solve(game.State().World.(*robots.World), pace)
	return game, len(solution.Moves) >= solver.GoodPar, err
}

func checkPuzzles(robot robots.RobotType, t trial) (string, error) {
	if err := checkCatches(robot, t); err != nil { // one that only wanders makes puzzles too
		return "", err
	}
	if err := checkNotRook(robot, t); err != nil {
		return "", err
	}
	puzzles := 0
	var dull *engine.Session
	for i, board := range t.boards {
		game, isPuzzle, err := tryPuzzle(robot, board, func(_, _ int) error { return t.pace(i, puzzleBoards) })
		switch {
		case err != nil:
			return "", err
		case isPuzzle:
			puzzles++
		default:
			dull = game
		}
	}
	tally := fmt.Sprintf("With three of your robots, %d of %d boards have a sure win that takes %d moves or more",
		puzzles, puzzleBoards, solver.GoodPar)
	needed := t.standard.Bar(leastPuzzles, markedPuzzles)
	if puzzles >= needed {
		return tally + ".", nil
	}
	shown := exercises.Board{Title: "This one is no good puzzle", Squares: dull.State().World.Board()}
	return "", &exercises.Failure{
		Mistake: "few-puzzles",
		Message: fmt.Sprintf("%s, and you need %d.", tally, needed),
		Rule:    "A board is no puzzle if the robots crash at once, or can never be led into a crash.",
		Boards:  []exercises.Board{withPlainRobots(shown, robot.Name)},
		Link:    dull.Record().String(),
	}
}
