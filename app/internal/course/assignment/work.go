package assignment

import (
	"math"
	"strconv"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Work is what a student hands in. All of it is the student's own word, until a [Judge] has marked it.
type Work struct {
	Assignment Assignment        // as the student had it, so that the work can go on anywhere
	Student    string            // from [StudentID]
	Results    map[int]Result    // the best of each task that was tried, by its number
	Others     map[string]Result // the same for tasks that only other editions have, by [Assignment.Key]
	// InHand has the tries that are under way, where those are not the best. They are never marked.
	InHand map[int]Result
	// Code is that of all code tasks, as package coding has packed it.
	Code string
}

// PackSeparator joins packs in [Work.Code]. So the first program can pass on several, though it reads none.
const PackSeparator = "."

// Result is the moves of one try at a task.
type Result struct {
	Deal                   int // as in [Start]
	Moves                  string
	Hints, Undos, Restarts int
	From                   string // the student's ID under which it was first played; "" if it is the same
	// Met says that it met its goal, in [Work.Others]. It only helps to choose between results that cannot be replayed.
	Met bool
}

// NewResult returns the result of a game that was played from start.
func NewResult(start Start, game engine.Record) Result {
	return Result{Deal: start.Deal, Moves: game.Moves, Hints: game.Hints, Undos: game.Undos, Restarts: game.Restarts}
}

// On returns the game that has the result's moves from a start.
func (r Result) On(start engine.Record) engine.Record {
	start.Moves = r.Moves
	start.Hints = r.Hints
	start.Undos = r.Undos
	start.Restarts = r.Restarts
	return start
}

// These stand only in a result, so they are not among the keys of a link.
const (
	dealKey = "deal"
	metKey  = "met"
)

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
	setIfAny(fields, engine.FromKey, r.From)
	if r.Met {
		fields[metKey] = "1"
	}
	for key, count := range r.counts() {
		if *count > 0 {
			fields[key] = strconv.Itoa(*count)
		}
	}
	return fields
}

// ReadResult reads a result's keys. A count that cannot be read is 0.
func ReadResult(fields engine.Fields) Result {
	r := Result{Moves: fields.Get(engine.MovesKey), From: StudentID(fields.Get(engine.FromKey))}
	r.Met = fields[metKey] != ""
	for key, count := range r.counts() {
		if number, ok := grid.ReadNumber(fields[key]); ok {
			*count = min(number, math.MaxInt32)
		}
	}
	return r
}

// ResultFor returns the work's result for a task of the assignment that was set, whatever edition the student had.
func (w Work) ResultFor(set Assignment, task Task) (Result, bool) {
	if same, had := w.Assignment.SameTask(set, task); had {
		result, tried := w.Results[same.Number]
		return result, tried
	}
	result, tried := w.Others[set.Key(task)]
	return result, tried
}

// IsOtherEdition reports whether the student had the assignment that was set, but with other tasks, boards or goals.
func (w Work) IsOtherEdition(set Assignment) bool {
	return w.Assignment.IsEditionOf(set) && !w.Assignment.HasTasksOf(set)
}

// Had reports whether the student's edition has a task of the assignment that was set, with the same board.
func (w Work) Had(set Assignment, task Task) bool {
	_, had := w.Assignment.SameTask(set, task)
	return had
}

// triedOtherBoard reports whether the student played something that was not set in the place of a task.
func (w Work) triedOtherBoard(set Assignment, task Task) bool {
	instead, found := w.Assignment.TaskWithID(task.ID)
	if !found && strings.HasPrefix(set.idOf(task), task.usualIDStart()) { // such an ID changes with the board
		instead, found = w.Assignment.Task(task.Number)
	}
	if !found || w.Had(set, task) {
		return false
	}
	_, tried := w.Results[instead.Number]
	_, isSet := set.SameTask(w.Assignment, instead)
	return tried && !isSet
}
