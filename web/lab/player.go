package lab

import (
	"fmt"
	"sync"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/puzzles"
)

// classicGames are played as they fall, so some cannot be won without luck.
var classicGames = arena.Contest{Game: robots.Game{}, Version: 1, Seeds: arena.Seeds(100), Turns: 60}

// The wins, out of the classic games, that the last two steps ask for.
const (
	goodWins      = 50
	excellentWins = 65
)

// PlayerSteps grades an agent for RobotWars. newPlayer makes one for each game.
func PlayerSteps(newPlayer func() engine.Agent) []Step {
	classic := sync.OnceValues(func() ([]arena.Result, error) { return play(classicGames, newPlayer) })
	return []Step{
		{
			Name:  "makes only legal moves",
			tip:   "world.Foresee(move).Legal says whether a move is allowed.",
			check: func() error { return checkWins(0, classic) },
		},
		{
			Name:  "avoids fatal moves",
			tip:   "Try each of grid.Directions(), and keep a move only if world.Foresee(move) is Legal and not Fatal.",
			check: func() error { return checkNoNeedlessLoss(classic()) },
		},
		{
			Name:  "takes a win that is one move away",
			tip:   "world.Foresee(move).Wins says whether a move wrecks the last robot.",
			check: func() error { return checkWinsAtOnce(newPlayer) },
		},
		{
			Name: "looks four moves ahead",
			tip: "world.Play(move, new(engine.Dice)) returns the world after a move, and leaves this one as it is. " +
				"Try every move there too.",
			check: func() error { return checkFirstPuzzles(newPlayer) },
		},
		{
			Name: fmt.Sprintf("wins %d of 100 games", goodWins),
			tip: "Search deeper. " +
				"Many lines lead to the same world, so keep each world.Position() in a map, and search it once.",
			check: func() error { return checkWins(goodWins, classic) },
		},
		{
			Name: fmt.Sprintf("wins %d of 100 games", excellentWins),
			tip: "Some boards have no sure win. " +
				"There, head for a portal (Foresee says Teleports) while you still can.",
			check: func() error { return checkWins(excellentWins, classic) },
		},
	}
}

func checkNoNeedlessLoss(results []arena.Result, err error) error {
	if err != nil {
		return err
	}
	for _, result := range results {
		if result.End.Status() != engine.Lost {
			continue
		}
		session, err := replay(classicGames.Game, result.Link)
		if err != nil {
			return err
		}
		session.Undo()
		world := session.State().World.(*robots.World)
		last, _ := grid.DirectionOf(session.Record().Redo[0])
		safe, ok := safeMove(world)
		if ok && world.Foresee(robots.Move(last)).Fatal {
			const message = "on turn %d your player chose “%s”, which was sure to be fatal; “%s” was not"
			return errorInGame(result.Link, message, result.End.Turn, last, grid.Direction(safe))
		}
	}
	return nil
}

// safeMove returns the first move that is not sure to be fatal, or else Stay.
func safeMove(world *robots.World) (move robots.Move, ok bool) {
	for _, d := range grid.Directions() {
		outlook := world.Foresee(robots.Move(d))
		if outlook.Legal && !outlook.Fatal {
			return robots.Move(d), true
		}
	}
	return robots.Move(grid.Stay), false
}

// winsInOne has boards with many safe moves, of which just one wins.
var winsInOne = []string{
	"....../....../....../...@*./....../....RR",
	"....../....../....../.*@.../....../RR....",
	"....RR/....../...@*./....../....../......",
	"RR..../....../.*@.../....../....../......",
}

func checkWinsAtOnce(newPlayer func() engine.Agent) error {
	for _, board := range winsInOne {
		result, err := playBoard(classicGames.Game, board, 1, newPlayer)
		if err != nil {
			return err
		}
		if result.End.Status() != engine.Won {
			return errorInGame(result.Link, "one move would have won at once, and your player chose another")
		}
	}
	return nil
}

func checkFirstPuzzles(newPlayer func() engine.Agent) error {
	for _, puzzle := range puzzles.Ladder()[:3] {
		result, err := playBoard(classicGames.Game, puzzle.Board, puzzle.Par, newPlayer)
		if err != nil {
			return err
		}
		if result.End.Status() != engine.Won {
			const message = "the puzzle “%s” can be won in %d moves, and your player did not find them"
			return errorInGame(result.Link, message, puzzle.Title, puzzle.Par)
		}
	}
	return nil
}

func checkWins(needed int, classic func() ([]arena.Result, error)) error {
	results, err := classic()
	if err != nil {
		return err
	}
	if wins := total(results); wins < needed {
		const message = "your player won %d of %d classic games, and needs %d"
		return errorInGame(worst(results).Link, message, wins, len(results), needed)
	}
	return nil
}
