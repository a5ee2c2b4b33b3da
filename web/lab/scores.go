package lab

import (
	"fmt"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/robots"
)

// classicGames are played as they fall, so some cannot be won without luck.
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
		fmt.Printf("\nYour %s at its best:\n%s#%s\n", s.name, address, best(s.games).Link)
		fmt.Printf("and at its worst:\n%s#%s\n", address, worst(s.games).Link)
	}
}
