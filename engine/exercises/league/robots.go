package league

import (
	"strconv"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/exercises/creatures/wild"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

const (
	robotsRule = "A good enemy can be beaten, but not at once. Three of each stand on the same 20 boards, " +
		"and earn the moves of a perfect player’s win. A board with no sure win earns nothing."
	puzzles = 20
)

func dealPuzzles(seed string, _ engine.Pace) (play, error) {
	return func(p *exercises.Program, _ *referee) (games []Game, err error) {
		piece, err := readRobot(p)
		for i := 0; i < puzzles && err == nil; i++ {
			var game Game
			game, err = solve(piece.Record(strconv.Itoa(exercises.CaseNumber(seed, i))), p.Pace)
			games = append(games, game)
		}
		return games, err
	}, nil
}

// readRobot keeps only a robot's steps and its picture.
func readRobot(p *exercises.Program) (*wild.Piece, error) {
	robot, err := creatures.ReadRobot(p)
	if err == nil {
		err = creatures.CheckCatches(robot) // or the best robot would be one that runs away
	}
	if err != nil {
		return nil, err
	}
	return wild.OfRobot(robots.RobotType{Name: "robot", Symbol: 'K', Picture: robot.Picture, Chaser: robot.Chaser})
}

func solve(record engine.Record, pace engine.Pace) (Game, error) {
	session, err := engine.Open(record, pace)
	if err != nil {
		return Game{}, err
	}
	solution, err := solver.Solve(session.State().World.(*robots.World), pace)
	for _, move := range solution.Moves {
		record.Moves += move.Token()
	}
	game := Game{Score: Score{Points: len(solution.Moves)}, Outcome: "no sure win"}
	if game.Points > 0 {
		game.Outcome = "beaten in " + engine.Count(game.Points, "move")
	}
	game.Replay = func(anonymous bool) []exercises.Board {
		boards := replayOf(record)
		if anonymous {
			for i := range boards {
				boards[i] = creatures.WithPlainRobots(boards[i])
			}
		}
		return boards
	}
	return game, err
}
