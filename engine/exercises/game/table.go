package game

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Table is where a student plays their own game by hand. Nothing is compared with the rules there.
type Table struct {
	lesson  lesson
	program *exercises.Program
}

// State is a student's game, as it tells of itself.
type State struct {
	Rows   []string // nil if the game is over, and shows no board
	Status string
	Moved  bool // the last move was played, and not refused
}

// Playing reports whether the game says that it goes on.
func (s State) Playing() bool { return s.Status == playing }

// CanBePlayed reports whether an exercise is a step of this course.
func CanBePlayed(e exercises.Exercise) bool {
	_, ours := e.Grader.(grader)
	return ours
}

// NewTable returns a table for a step that [CanBePlayed].
func NewTable(step exercises.Exercise, attempt exercises.Attempt) Table {
	return Table{step.Grader.(grader).lesson, step.Program(attempt)}
}

// Deal returns the rows of a new game of the classic size. They come from the
// student's deal once the step has taught that, with any pieces that it does not place.
func (t Table) Deal(dice *engine.Dice) ([]string, error) {
	if t.lesson < dealing {
		return t.lesson.randomRows(classicSize, dice), nil
	}
	d := randomDeal(classicSize, dice)
	got, err := t.ask(d.questions()...)
	switch {
	case err != nil:
		return nil, err
	case len(got.Rows) == 0:
		return nil, d.noRows().failure()
	case t.lesson < walls:
		return got.Rows, nil
	default:
		return t.lesson.scatter(extraSymbols, symbolsOf(got.Rows), dice), nil
	}
}

// Start makes a new game, and plays some moves in it.
func (t Table) Start(rows []string, moves []Move) (State, error) {
	got, err := t.ask(match{rows, moves}.questions()...)
	if err == nil && len(moves) == 0 && len(got.Rows) == 0 && got.Status == playing {
		err = emptyRows().failure()
	}
	return got.state(), err
}

// Move plays one more move.
func (t Table) Move(m Move) (State, error) {
	got, err := t.ask(askForMove(m))
	return got.state(), err
}

// Forget makes the program start afresh, so that the same calls give the same game again.
func (t Table) Forget() { t.program.Reload() }

// TakeOutput returns what has been printed since it was last called.
func (t Table) TakeOutput() string {
	defer t.program.ForgetOutput()
	return t.program.Output()
}

// ask returns the last answer. A game may go on for as long as the student likes, so only each call is limited.
func (t Table) ask(questions ...question) (last answer, err error) {
	for batch := range slices.Chunk(questions, budget.Check/budget.Question) {
		t.program.RenewBudget()
		answers, err := exercises.Ask[answer](t.program, batch)
		if err != nil {
			return answer{}, err
		}
		last = answers[len(answers)-1]
	}
	return last, nil
}

func (a answer) state() State { return State{Rows: a.Rows, Status: a.Status, Moved: a.Moved} }
