package assignment

import (
	"errors"
	"slices"
	"strconv"

	"robotworld/app/internal/course/goal"
	"robotworld/engine"
)

// ErrOtherTask is the [Mark.Problem] of a result for a task that is not the one that was set.
var ErrOtherTask = errors.New("it is not the task that was set")

// Outcome is what came of some moves.
type Outcome struct {
	Done   bool // the goal is met, which earns the task's whole weight
	Status engine.Status
	Turns  int
	Wave   int  // 0 in a game without waves
	Score  *int // nil in a game without a score

	rank goal.Rank // nil before the first move
}

// Beats reports whether o is better than other, for the same task.
// One that meets the goal always beats one that does not.
func (o Outcome) Beats(other Outcome) bool {
	if o.Done != other.Done {
		return o.Done
	}
	return slices.Compare(o.rank, other.rank) > 0
}

// IsNearMiss reports whether the game is won, but the goal is not met.
func (o Outcome) IsNearMiss() bool { return o.Status == engine.Won && !o.Done }

// Mark is how a student did on one task. The zero Mark is a task that was not tried.
type Mark struct {
	Outcome
	Tried   bool
	Problem error          // why the moves earn nothing
	Game    *engine.Record // with the hints and undos that it admits to; nil if it was not replayed
	Par     int            // 0 where it is not known, or was not needed
	Link    string         // as it was handed in, where one puzzle was set
}

// IsOtherTask reports whether the moves are for a task that was not set.
func (m Mark) IsOtherTask() bool { return errors.Is(m.Problem, ErrOtherTask) }

// Replaces reports whether m counts instead of other, out of two marks for one task.
func (m Mark) Replaces(other Mark) bool {
	if m.standing() != other.standing() {
		return m.standing() > other.standing()
	}
	return m.Beats(other.Outcome)
}

// The standings of a mark, the worst first.
const (
	notTried = iota
	refused
	accepted
)

func (m Mark) standing() int {
	switch {
	case !m.Tried:
		return notTried
	case m.Problem != nil:
		return refused
	default:
		return accepted
	}
}

// Text tells the mark in a few words.
func (m Mark) Text() string {
	switch {
	case m.IsOtherTask():
		return "other task"
	case m.Problem != nil:
		return "broken"
	case !m.Tried:
		return "not tried"
	case m.Wave > 0:
		return "wave " + strconv.Itoa(m.Wave)
	case m.Status == engine.Won:
		return "won in " + strconv.Itoa(m.Turns)
	default:
		return m.StatusText()
	}
}

// StatusText says in a word how the game ended, if it has.
func (o Outcome) StatusText() string {
	if o.Status == engine.Playing {
		return "unfinished"
	}
	return string(o.Status)
}
