package grader

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
	"robotworld/engine/rogue"
)

// The scores are no part of a grade, so their games are played as they fall.
const (
	randomFields = 20
	robotBoards  = 50
)

var classicGames = arena.Contest{Game: robots.Game{}, Version: 1, Seeds: arena.Seeds(100), Turns: 60}

// Score is how an exercise's games went.
type Score struct {
	Total       int
	Best, Worst string // links
	Failure     string // why there is no score, or empty
}

// Score plays the exercise's games.
func (e Exercise) Score() Score {
	games, err := e.playForScore()
	if err != nil {
		return Score{Failure: engine.Sentence(err.Error())}
	}
	best, worst := slices.MaxFunc(games, byScore), slices.MinFunc(games, byScore)
	return Score{Total: total(games), Best: best.Link, Worst: worst.Link}
}

// liveOnRandomFields returns each life as a result, whose score is its rounds.
func liveOnRandomFields(mind rogue.Behaviour) (results []arena.Result, _ error) {
	for _, seed := range arena.Seeds(randomFields) {
		rounds, link, err := creatures.Live(behaviour{mind}, seed)
		if err != nil {
			return nil, err
		}
		results = append(results, arena.Result{Seed: seed, Score: rounds, Link: link})
	}
	return results, nil
}

func contestOf(robot robots.RobotType) arena.Contest {
	return arena.Contest{
		Game: robots.Game{}.With(robot), Setup: creatures.RobotSetup(robot),
		Seeds: arena.Seeds(robotBoards), Version: 1, Turns: 40, Score: countPuzzle,
	}
}

// countPuzzle counts a game that the solver won, but not at once.
func countPuzzle(end engine.State) int {
	if end.Status() == engine.Won && end.Turn >= solver.GoodPar {
		return 1
	}
	return 0
}

// play returns an error for the first game that fails. It goes a few seeds
// at a time, so that an endless loop is not waited for in every game.
func play(contest arena.Contest, newAgent func() engine.Agent) (results []arena.Result, _ error) {
	const seedsAtATime = 4
	contest.Patience = patience
	for seeds := range slices.Chunk(contest.Seeds, seedsAtATime) {
		contest.Seeds = seeds
		for _, result := range arena.Play(contest, newAgent) {
			if result.Err != nil {
				return nil, result.Err
			}
			results = append(results, result)
		}
	}
	return results, nil
}

func total(results []arena.Result) (score int) {
	for _, result := range results {
		score += result.Score
	}
	return score
}

func byScore(a, b arena.Result) int { return a.Score - b.Score }
