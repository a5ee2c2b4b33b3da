package lab

import (
	"fmt"
	"slices"
	"strconv"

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

// score is how one exercise went.
type score struct {
	name    string
	measure string
	games   []arena.Result
	err     error // from a game that could not be played to its end
}

func (w Work) scores() []score {
	rabbit := score{name: "rabbit", measure: fmt.Sprintf("rounds lived on %d fields", randomFields)}
	rabbit.games, rabbit.err = liveOnRandomFields(w.Rabbit)
	player := score{name: "player", measure: fmt.Sprintf("wins in %d classic games", len(classicGames.Seeds))}
	player.games, player.err = play(classicGames, w.NewPlayer)
	robot := score{name: "robot", measure: fmt.Sprintf("good puzzles in %d boards", robotBoards)}
	robot.games, robot.err = play(contestOf(w.Robot), newSurePlayer)
	return []score{rabbit, player, robot}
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

func (s score) String() string {
	if s.err != nil {
		return "failed"
	}
	return strconv.Itoa(total(s.games))
}

func printTable(yours, naive, builtIn []score) {
	const row = "%-8s%-28s%7s%7s%10s\n"
	fmt.Printf(row, "", "", "yours", "naive", "built-in")
	for i, s := range yours {
		fmt.Printf(row, s.name, s.measure, s, naive[i], builtIn[i])
	}
}

func printLinks(address string, scores []score) {
	for _, s := range scores {
		if s.err != nil {
			fmt.Printf("\nYour %s failed. %s\n", s.name, engine.Sentence(s.err.Error()))
			continue
		}
		fmt.Printf("\nYour %s at its best:\n%s#%s\n", s.name, address, slices.MaxFunc(s.games, byScore).Link)
		fmt.Printf("and at its worst:\n%s#%s\n", address, slices.MinFunc(s.games, byScore).Link)
	}
}
