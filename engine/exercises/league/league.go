// Package league plays the players or creatures of a class on the same boards, and scores them.
//
// It has no pass or fail, and is no part of a grade. A game keeps only its moves, so a replay runs no code.
package league

import (
	"cmp"
	"errors"
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/engine/exercises/players"
)

// Contest is the league of one kind of program.
type Contest struct {
	Title string // such as "Rabbits"
	Noun  string // for one of them
	Rule  string // says how they are scored
	// Points and Cost head the two numbers of a [Score]. Cost is "" where it decides nothing.
	Points, Cost string

	file *exercises.File
	deal func(seed string, pace engine.Pace) (play, error)
}

// play has a program play the boards that were dealt. It tells the referee of the program's faults.
type play func(p *exercises.Program, r *referee) ([]Game, error)

// Contests lists them all.
func Contests() []Contest {
	return []Contest{
		{"Players", "Player", playersRule, "Wins", "Moves", players.PlayerFile, dealClassic},
		{"Runners", "Runner", runnersRule, "Points", "", players.RunnerFile, dealRuns},
		{"Rabbits", "Rabbit", rabbitsRule, "Rounds", "", creatures.RabbitFile, dealFields},
		{"Robots", "Robot", robotsRule, "Moves", "", creatures.RobotFile, dealPuzzles},
		{"Spiders", "Spider", spidersRule, "Bites", "", creatures.SpiderFile, dealWarrens},
	}
}

// Takes reports whether an exercise's code can enter. So can that of a teacher's own, which has the same class.
func (c Contest) Takes(e exercises.Exercise) bool {
	return slices.Equal(e.File.Defines, c.file.Defines)
}

// Boards are those of a contest. They never change, so one deal serves a whole class.
type Boards struct{ play play }

// Deal deals from a teacher's secret. The boards tell nothing of it, or of the cases that it deals for marking.
func (c Contest) Deal(secret string, pace engine.Pace) (Boards, error) {
	play, err := c.deal(exercises.HiddenSeed(secret, "league "+c.file.Name), pace)
	return Boards{play}, err
}

// Score is what a game, or all of an entry's games, have earned.
type Score struct {
	Points int // more is better
	Cost   int // of equal points, less is better
}

// Compare is negative if s is the better score.
func (s Score) Compare(other Score) int { return cmp.Or(other.Points-s.Points, s.Cost-other.Cost) }

// Game is one board, as one program has played it.
type Game struct {
	Score
	Outcome string // such as "won in 7 moves"
	Mistake string // that ended it early, as in [exercises.Failure]; "" for none
	Link    string // opens it as an ordinary game; "" where only [Game.Replay] can show it

	// Replay returns the board at the start, and after each turn.
	// With anonymous it shows nothing that the student has drawn or named.
	Replay func(anonymous bool) []exercises.Board
}

// Result is how one program has done.
type Result struct {
	Score
	Games   []Game // none if it could not begin
	Mistake string // the first that has cost it something; "" for none
}

// Play plays all boards with the code of an exercise. An error says that it could not be run, and is not its fault.
func (b Boards) Play(e exercises.Exercise, attempt exercises.Attempt) (Result, error) {
	r := &referee{out: map[int]string{}}
	p := e.Program(attempt)
	var games []Game
	_, err := exercises.Ask[any, any](p, nil) // this only loads the code
	if err == nil {
		games, err = b.play(p, r)
	}
	if fault, isFault := errors.AsType[*exercises.Fault](err); isFault {
		err = fault.Failure()
	}
	if failure, failed := errors.AsType[*exercises.Failure](err); failed {
		return Result{Mistake: failure.Mistake}, nil
	}
	result := Result{Games: games}
	for i := range games {
		games[i].Mistake = r.out[i]
		result.Points += games[i].Points
		result.Cost += games[i].Cost
		result.Mistake = cmp.Or(result.Mistake, r.out[i])
	}
	return result, err
}

// some deals so many boards, of those that suit.
func some[T any](count int, deal func(number int) *T, seed string, pace engine.Pace) ([]*T, error) {
	return exercises.Dealer[T]{Deal: deal, Kinds: 1}.Some(count, seed, pace)
}

func frame(game engine.Game, turn int, noun string, world engine.World) exercises.Board {
	title := "The start"
	if turn > 0 {
		title = "After " + engine.Count(turn, noun)
	}
	return exercises.Board{Title: title, Game: game, Squares: world.Board()}
}

// replayOf shows a game that has been played here.
func replayOf(record engine.Record) []exercises.Board {
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		return nil
	}
	turns := session.Len()
	session.Seek(0)
	boards := []exercises.Board{frame(record.Game, 0, "move", session.State().World)}
	for turn := 1; turn <= turns && session.Redo(); turn++ {
		boards = append(boards, frame(record.Game, turn, "move", session.State().World))
	}
	return boards
}
