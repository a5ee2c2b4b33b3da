package assignment

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/course/goal"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// ErrOtherTask is the [Mark.Problem] of a result for a task that is not the one that was set.
var ErrOtherTask = errors.New("it is not the task that was set")

// Judge deals the tasks' boards and marks results by replaying them. It
// remembers what it has solved, so use one for a whole class.
type Judge struct {
	games    play.Games
	assessed map[string]play.Assessment // by the link to the start
	sampled  map[string]bool            // the settings that give enough own boards
}

// NewJudge returns a judge of tasks in these games.
func NewJudge(games play.Games) *Judge {
	return &Judge{games: games, assessed: map[string]play.Assessment{}, sampled: map[string]bool{}}
}

func (j *Judge) game(task Task) play.Game { return j.games.Find(task.Link.Record.Game) }

// Mark is how a student did on one task. The zero Mark is a task that was not tried.
type Mark struct {
	Outcome
	Tried   bool
	Problem error     // why the result proves nothing; the other fields are then empty
	Replay  link.Link // the game with its moves, and the counts of hints and undos that it admits to
	Par     int       // 0 where it is not known, or not needed for the goal
}

// Outcome is what came of some moves.
type Outcome struct {
	Done   bool // the goal is met, which earns the task's whole weight
	Status engine.Status
	Turns  int
	Wave   int // 0 in a game without waves

	rank goal.Rank // nil before the first move
}

// Beats reports whether o is a better result than other, for the same task.
// One that meets the goal always beats one that does not.
func (o Outcome) Beats(other Outcome) bool {
	if o.Done != other.Done {
		return o.Done
	}
	return slices.Compare(o.rank, other.rank) > 0
}

// IsNearMiss reports whether the game is won, but the goal is not met.
func (o Outcome) IsNearMiss() bool { return o.Status == engine.Won && !o.Done }

// Outcome says what a game of a task has come to so far. par is from [Judge.Par].
func (j *Judge) Outcome(task Task, session *engine.Session, par int) Outcome {
	attempt := goal.Attempt{Game: j.game(task), Session: session, Par: par}
	o := Outcome{Status: attempt.Status(), Turns: attempt.Turns(), Wave: attempt.Wave()}
	if o.Turns > 0 {
		o.Done = task.Goal.IsMet(attempt)
		o.rank = task.Goal.Rank(attempt)
	}
	return o
}

// Par returns the par that a task's goal is measured by, given its first
// position. It is 0 if there is none, or if the goal needs none.
func (j *Judge) Par(task Task, start link.Link, pace engine.Pace) (int, error) {
	if task.Par > 0 || !task.Goal.UsesPar() {
		return task.Par, nil
	}
	session, err := engine.Open(start.Record.Start(), pace)
	if err != nil {
		return 0, err
	}
	assessment, err := j.Assess(session, pace)
	return assessment.Par, err
}

// Mark replays a student's result for a task of a. The error is only ever the
// pace's; what is wrong with the result is in [Mark.Problem].
//
// An own board is not searched for again. The result names one of the student's
// deals, and that one is solved to see that it has the task's par. So a forged
// result can at most choose another board that is as hard, and is nobody else's.
func (j *Judge) Mark(a Assignment, task Task, student string, result Result, pace engine.Pace) (Mark, error) {
	var abandoned error
	mark, problem := j.replay(task, a.StartAt(task, student, result.Deal).Link, result, func(done, total int) error {
		abandoned = cmp.Or(abandoned, pace(done, total))
		return abandoned
	})
	if problem != nil {
		mark = Mark{Tried: true, Problem: problem}
	}
	return mark, abandoned
}

func (j *Judge) replay(task Task, start link.Link, result Result, pace engine.Pace) (Mark, error) {
	session, err := engine.Open(result.On(start.Record), pace)
	if err != nil {
		return Mark{}, err
	}
	if task.Own() {
		hasPar := goal.HasPar(j.game(task))
		fits, _, err := j.fits(task, session.Start().World, pace)
		if err != nil || !fits || !hasPar && result.Deal != 1 {
			return Mark{}, cmp.Or(err, ErrOtherTask)
		}
	}
	par, err := j.Par(task, start, pace)
	return Mark{Outcome: j.Outcome(task, session, par), Tried: true, Replay: start.Position(session.Record()), Par: par}, err
}

// Report is the marks of one student's work.
type Report struct {
	Marks []Mark  // one for each task that was set, in their order
	Grade float64 // from 0 to 100
}

// MarkWork marks a hand-in against the assignment that was set, whose goals and
// weights count. A task that has only moved or been reworded is still found. A
// result for any other task gets [ErrOtherTask]. The error is only ever the pace's.
func (j *Judge) MarkWork(set Assignment, work Work, pace engine.Pace) (Report, error) {
	marks := make([]Mark, len(set.Tasks))
	for i, task := range set.Tasks {
		result, found := work.ResultFor(set, task)
		if !found {
			if work.hasStrayResult(set, task.Number) {
				marks[i] = Mark{Tried: true, Problem: ErrOtherTask}
			}
			continue
		}
		mark, err := j.Mark(set, task, work.Student, result, pace)
		if err != nil {
			return Report{}, err
		}
		marks[i] = mark
	}
	return Report{marks, Grade(set.Tasks, FullGrade, func(i int) bool { return marks[i].Done })}, nil
}

// FullGrade is what all tasks together earn, unless a platform has another maximum.
const FullGrade = 100

// Grade weighs the tasks that are done into a grade out of a maximum, to two decimals. done is given a task's index.
func Grade(tasks []Task, maximum float64, done func(index int) bool) float64 {
	earned, total := 0, 0
	for i, task := range tasks {
		total += task.Weight
		if done(i) {
			earned += task.Weight
		}
	}
	return min(maximum, math.Round(100*maximum*float64(earned)/float64(max(total, 1)))/100)
}

// FormatGrade writes a grade with no needless zeros, as in 50 and 66.67.
func FormatGrade(grade float64) string { return strconv.FormatFloat(grade, 'f', -1, 64) }

// ResultOf reads an ordinary game as a result for a task of a, if it was played
// on that task's board. It serves a student who hands in one game's link by itself.
func (a Assignment) ResultOf(task Task, student string, game engine.Record) (Result, bool) {
	number, _ := strings.CutPrefix(game.Seed, a.seedPrefix(task, student))
	deal, _ := strconv.Atoi(number) // if it is no number, the starts differ
	start := a.StartAt(task, student, deal)
	return NewResult(start, game), game.Start().String() == start.Link.Record.String()
}
