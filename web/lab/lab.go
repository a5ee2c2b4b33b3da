// Package lab grades the three exercises that "./build.sh starter" hands out: a
// rabbit, a RobotWars player and a robot.
//
// Each exercise is a list of [Step] values, from easy to hard. A student's code
// is played by package arena, so a panic or an endless loop fails a step with a
// message, like any other mistake.
package lab

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/exercises"
)

// usualAddress is where "go run . serve" shows the student's page.
const usualAddress = "http://127.0.0.1:" + usualPort + "/"

// usualPort is the lab's own, so that its links do not lead to a tutorial's page that is still being served.
const usualPort = "8082"

// Step is one thing that an exercise asks for.
type Step struct {
	Name string

	tip   string // how to get there, without giving the answer
	check func() error
}

// Grade returns nil if the step is passed. Otherwise the error says what went
// wrong and what to try, with a link to the game that shows it.
func (s Step) Grade() error {
	err := s.check()
	if err == nil {
		return nil
	}
	report := engine.Sentence(err.Error())
	failure, _ := errors.AsType[gameError](err)
	if !failure.broken {
		report += "\nTip: " + s.tip
	}
	if failure.link != "" {
		report += "\nWith \"go run . serve\" running, see it at " + usualAddress + "#" + failure.link
	}
	return errors.New(report)
}

// gameError is a shortcoming that one game shows.
type gameError struct {
	what   string
	link   string
	broken bool // the code failed to play at all, so a tip on playing better would mislead
}

func (e gameError) Error() string { return e.what }

func errorInGame(link, format string, args ...any) error {
	return gameError{what: fmt.Sprintf(format, args...), link: link}
}

// fromExercise returns an exercise's failure as the lab tells it.
func fromExercise(err error) error {
	failure, failed := errors.AsType[*exercises.Failure](err)
	if !failed {
		return err
	}
	return gameError{what: failure.Message, link: failure.Link, broken: failure.Fault != nil}
}

// patience is how long a student's code may think about one turn.
const patience = 5 * time.Second

// play plays a contest, and returns an error for the first game that fails. It
// goes a few seeds at a time, so that an endless loop is not waited for in every game.
func play(contest arena.Contest, newAgent func() engine.Agent) ([]arena.Result, error) {
	const seedsAtATime = 4
	contest.Patience = patience
	var results []arena.Result
	for seeds := range slices.Chunk(contest.Seeds, seedsAtATime) {
		contest.Seeds = seeds
		for _, result := range arena.Play(contest, newAgent) {
			if result.Err != nil {
				return nil, gameError{what: result.Err.Error(), link: result.Link, broken: true}
			}
			results = append(results, result)
		}
	}
	return results, nil
}

// playBoard plays one drawn board for at most so many turns.
func playBoard(game engine.Game, board string, turns int, newAgent func() engine.Agent) (arena.Result, error) {
	contest := arena.Contest{Game: game, Setup: engine.BoardSetup(board), Seeds: []string{"0"}, Turns: turns}
	results, err := play(contest, newAgent)
	if err != nil {
		return arena.Result{}, err
	}
	return results[0], nil
}

// always makes agents that know only one action.
func always(action engine.Action) func() engine.Agent {
	return func() engine.Agent {
		return engine.AgentFunc(func(engine.Observation) engine.Action { return action })
	}
}

func total(results []arena.Result) (score int) {
	for _, result := range results {
		score += result.Score
	}
	return score
}

func byScore(a, b arena.Result) int { return a.Score - b.Score }

func best(results []arena.Result) arena.Result  { return slices.MaxFunc(results, byScore) }
func worst(results []arena.Result) arena.Result { return slices.MinFunc(results, byScore) }
