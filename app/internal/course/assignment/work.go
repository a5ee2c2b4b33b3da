package assignment

import (
	"slices"
	"strconv"

	"robotworld/engine"
)

// Work is what a student hands in. All of it is the student's own word, until a [Judge] has marked it.
type Work struct {
	Assignment Assignment     // as the student had it, so that the work can go on anywhere
	Student    string         // from [StudentID]
	Results    map[int]Result // the best of each task that was tried, by its number
}

// Result is the moves of one try at a task.
type Result struct {
	Deal                   int // as in [Start]
	Moves                  string
	Hints, Undos, Restarts int
}

// NewResult returns the result of a game that was played from start.
func NewResult(start Start, game engine.Record) Result {
	return Result{start.Deal, game.Moves, game.Hints, game.Undos, game.Restarts}
}

// On returns the game that has the result's moves from a start.
func (r Result) On(start engine.Record) engine.Record {
	start.Moves = r.Moves
	start.Hints = r.Hints
	start.Undos = r.Undos
	start.Restarts = r.Restarts
	return start
}

// dealKey stands only in a result, so it is not one of the keys of a link.
const dealKey = "deal"

func (r *Result) counts() map[string]*int {
	return map[string]*int{
		dealKey:                     &r.Deal,
		engine.HintsKey.String():    &r.Hints,
		engine.UndosKey.String():    &r.Undos,
		engine.RestartsKey.String(): &r.Restarts,
	}
}

// Fields returns the result as [ReadResult] reads it.
func (r Result) Fields() engine.Fields {
	fields := engine.Fields{}
	fields.Set(engine.MovesKey, r.Moves)
	for key, count := range r.counts() {
		if *count > 0 {
			fields[key] = strconv.Itoa(*count)
		}
	}
	return fields
}

// ReadResult reads a result's keys. A count that cannot be read is 0.
func ReadResult(fields engine.Fields) Result {
	r := Result{Moves: fields.Get(engine.MovesKey)}
	for key, count := range r.counts() {
		if number, err := strconv.ParseUint(fields[key], 10, 31); err == nil {
			*count = int(number)
		}
	}
	return r
}

// ResultFor returns the work's result for a task of the assignment that was set,
// whatever number the student's copy gave that task.
func (w Work) ResultFor(set Assignment, task Task) (Result, bool) {
	key := set.Key(task)
	if same, ok := w.Assignment.Task(task.Number); ok && w.Assignment.Key(same) == key {
		result, tried := w.Results[task.Number]
		return result, tried
	}
	for _, other := range w.Assignment.Tasks {
		if result, tried := w.Results[other.Number]; tried && w.Assignment.Key(other) == key {
			return result, true
		}
	}
	return Result{}, false
}

// hasStrayResult reports whether the result with a number is for a task that was not set at all.
func (w Work) hasStrayResult(set Assignment, number int) bool {
	task, listed := w.Assignment.Task(number)
	_, tried := w.Results[number]
	hasItsBoard := func(t Task) bool { return set.Key(t) == w.Assignment.Key(task) }
	return listed && tried && !slices.ContainsFunc(set.Tasks, hasItsBoard)
}
