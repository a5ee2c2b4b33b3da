package assignment

import (
	"cmp"
	"strconv"
	"strings"

	"robotworld/app/internal/course/goal"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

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

// Outcome says what a game of a task has come to so far. par is from [Judge.Par].
func (j *Judge) Outcome(task Task, session *engine.Session, par int) Outcome {
	attempt := goal.Attempt{Game: j.game(task), Session: session, Par: par}
	o := Outcome{Status: attempt.Status(), Turns: attempt.Turns(), Wave: attempt.Wave()}
	o.Score = engine.ScoreOf(session.State().World)
	if o.Turns > 0 {
		o.Done = task.Goal.IsMet(attempt)
		o.rank = task.Goal.Rank(attempt)
	}
	return o
}

// Par returns the par that a task's goal is measured by, given its first
// position. It is 0 if there is none, or if the goal needs none.
func (j *Judge) Par(task Task, start link.Link, pace engine.Pace) (int, error) {
	session, err := engine.Open(start.Record.Start(), pace)
	if err != nil {
		return 0, err
	}
	return j.parOf(task, session, pace)
}

func (j *Judge) parOf(task Task, session *engine.Session, pace engine.Pace) (int, error) {
	if task.Par > 0 || !task.Goal.UsesPar() {
		return task.Par, nil
	}
	assessment, err := j.Assess(session, pace)
	return assessment.Par, err
}

// MarkGame marks a game that has been played on a task's board.
func (j *Judge) MarkGame(task Task, session *engine.Session, par int) Mark {
	game := session.Record()
	game.Redo = ""
	return Mark{Outcome: j.Outcome(task, session, par), Tried: true, Game: &game, Par: par}
}

// Mark replays a student's result for a task of a. The error is only ever the
// pace's; what is wrong with the result is in [Mark.Problem].
//
// An own board is not searched for again. The result names one of the student's
// deals, and that one is solved to see that it has the task's par. So a forged
// result can at most choose another board that is as hard, and is nobody else's.
func (j *Judge) Mark(a Assignment, task Task, student string, result Result, pace engine.Pace) (Mark, error) {
	var calledOff error
	watched := func(done, total int) error {
		calledOff = cmp.Or(calledOff, pace(done, total))
		return calledOff
	}
	mark, problem := j.replay(task, a.StartAt(task, student, result.Deal), result, watched)
	if problem != nil {
		mark = Mark{Tried: true, Problem: problem}
	}
	return mark, calledOff
}

func (j *Judge) replay(task Task, start Start, result Result, pace engine.Pace) (Mark, error) {
	session, err := engine.Open(result.On(start.Link.Record), pace)
	if err != nil {
		return Mark{}, err
	}
	if task.Own() {
		// In a game without par every deal fits, so the student's own is the first.
		skipsDeals := !j.game(task).HasPar() && result.Deal != 1
		fits, _, err := j.fits(task, session.Start().World, pace)
		if err != nil || !fits || skipsDeals {
			return Mark{}, cmp.Or(err, ErrOtherTask)
		}
	}
	par, err := j.parOf(task, session, pace)
	return j.MarkGame(task, session, par), err
}

// MarkWork gives a hand-in one mark for each task that was set, by the goals that
// were set. The student may have had any edition. A result on a board that
// the task does not have gets [ErrOtherTask]. Code is not marked here. The error is only ever the pace's.
func (j *Judge) MarkWork(set Assignment, work Work, pace engine.Pace) ([]Mark, error) {
	marks := make([]Mark, len(set.Tasks))
	for i, task := range set.Tasks {
		if task.IsCode() {
			continue
		}
		result, found := work.ResultFor(set, task)
		if !found {
			if work.triedOtherBoard(set, task) {
				marks[i] = Mark{Tried: true, Problem: ErrOtherTask}
			}
			continue
		}
		mark, err := j.Mark(set, task, work.Student, result, pace)
		if err != nil {
			return nil, err
		}
		marks[i] = mark
	}
	return marks, nil
}

// ResultOf reads an ordinary game as a result for a task of a, if it was played
// on that task's board. It serves a student who hands in one game's link by itself.
func (a Assignment) ResultOf(task Task, student string, game engine.Record) (Result, bool) {
	if task.IsCode() {
		return Result{}, false
	}
	number, _ := strings.CutPrefix(game.Seed, a.seedPrefix(task, student))
	deal, _ := strconv.Atoi(number) // if it is no number, the starts differ
	start := a.StartAt(task, student, deal)
	return NewResult(start, game), game.Start().String() == start.Link.Record.String()
}
