// Package goal says what counts as doing a task.
//
// To add a goal, write a type that implements [Goal] in a file of its own, and
// put it in [all]. The builder, the student's list, SCORM and marking then know it.
package goal

import (
	"strconv"

	"robotworld/app/play"
	"robotworld/engine"
)

// all is the one list of goals, in the builder's order. A task that names none gets the first that suits its game.
var all = []Goal{
	anyWin{},
	winWithinPar{},
	reachWave{},
}

// Goal is one thing that a teacher can ask for. Its values never change.
//
// A goal with nothing special to say embeds the default that is named beside the method.
type Goal interface {
	// Name is stored in links and on course platforms, so it never changes. It is in lower-case letters.
	Name() string
	// Number describes the number that the teacher chooses, or is nil. Default: [noNumber].
	Number() *Number
	// Words returns all that is said of the goal. par is 0 where it is not known.
	Words(par int) Words

	// Suits says why no task in a game can have the goal, or is nil.
	Suits(game play.Game, version int) error
	// Check says why the goal cannot be set on a board, or is nil. Default: [anyBoard].
	Check(board Board) error
	// UsesPar reports whether the board must be solved, to judge an attempt. Default: [anyBoard].
	UsesPar() bool

	// IsMet reports whether an attempt does the task.
	IsMet(attempt Attempt) bool
	// Rank orders attempts that both meet the goal, or both miss it. Default: [shortestWin].
	Rank(attempt Attempt) Rank
}

// Number is the number in a goal such as "reach wave 5".
type Number struct {
	Key         engine.Key // that holds it in a task's link
	Label       string     // of the builder's field
	Least, Most int
	Value       int

	// Usual returns the value for a task that gives none.
	Usual func(game play.Game, setup engine.Fields) int
	// With returns the same goal with another value.
	With func(value int) Goal
}

// Words are what students and teachers read of a goal. They are never stored or compared.
type Words struct {
	Choice  string // in the builder: "A win within par"
	Summary string // in a list of tasks: "win within par plus 2"
	Caption string // over the board: "win in 7 moves at most"

	NearMiss NearMiss // empty if every win meets the goal
}

// NearMiss tells of a win that does not meet the goal.
type NearMiss struct {
	Headline string // at the end of the game: "Too many moves"
	Clause   string // in the student's list, after "won in 9 moves,": "which is too many"
	Remark   string // in the teacher's table: "too long: par is 5"
}

// Board is a first position that a teacher wants to set.
type Board struct {
	Game   play.Game
	Start  engine.World
	HasPar bool // a shortest sure win is known
}

// Rank lists what makes an attempt good, the most important first. Higher is better.
type Rank []int

// Choices returns the goals that a task with a start can have, each with its usual number.
func Choices(game play.Game, start engine.Record) []Goal {
	var choices []Goal
	for _, g := range all {
		if g.Suits(game, start.Version) == nil {
			choices = append(choices, withUsualNumber(g, game, start))
		}
	}
	return choices
}

// Usual returns the goal of a task that names none. Every game has one: it can be won, or it has waves.
func Usual(game play.Game, start engine.Record) Goal { return Choices(game, start)[0] }

// AnyWin returns the goal that every win meets.
func AnyWin() Goal { return anyWin{} }

func withUsualNumber(g Goal, game play.Game, start engine.Record) Goal {
	if number := g.Number(); number != nil {
		return number.With(number.Usual(game, start.Setup))
	}
	return g
}

// ID tells a goal from all others, also from one with another number, as in "win" and "reach5". It never changes.
func ID(g Goal) string {
	if number := g.Number(); number != nil {
		return g.Name() + strconv.Itoa(number.Value)
	}
	return g.Name()
}
