package marking

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

var (
	errUnplayed = errors.New("the link is the one that was set, with no moves in it")
	errNotOurs  = errors.New("the link is not to a game or a hand-in, or it is cut short")
	errNoTask   = errors.New("the link is to a single game that is none of the tasks; ask for the hand-in link")
)

// tasksReader is the [linkReader] for the tasks of an assignment.
type tasksReader struct {
	games play.Games
	judge *assignment.Judge
	set   assignment.Assignment
	keys  []string // of its tasks

	handIns   int // how many have been read
	differing int // how many of them have a task that was not set
}

func newTasksReader(games play.Games, set assignment.Assignment) *tasksReader {
	r := &tasksReader{games: games, judge: assignment.NewJudge(games), set: set}
	for _, task := range set.Tasks {
		r.keys = append(r.keys, set.Key(task))
	}
	return r
}

func (r *tasksReader) readHandIn(text string, pace engine.Pace) markedLink {
	work, err := assignment.ReadHandIn(text, r.games)
	if err != nil {
		return markedLink{id: work.Student, problem: err}
	}
	marks, err := r.judge.MarkWork(r.set, work, pace)
	marked := markedLink{id: work.Student, marks: marks, problem: err}
	r.handIns++
	if r.differs(work.Assignment) {
		r.differing++
		if work.Assignment.Name != r.set.Name {
			marked.note = "The link is for the assignment " + engine.Quote(work.Assignment.Name) + "."
		}
	}
	return marked
}

// differs reports whether a student's copy of the assignment has a task that was not set.
func (r *tasksReader) differs(theirs assignment.Assignment) bool {
	isNotSet := func(task assignment.Task) bool { return !slices.Contains(r.keys, theirs.Key(task)) }
	return slices.ContainsFunc(theirs.Tasks, isNotSet)
}

func (r *tasksReader) readGame(text, guessedID string, pace engine.Pace) markedLink {
	l, err := link.Parse(text, r.games.Rules()...)
	switch {
	case assignment.IsLink(text, r.games):
		return markedLink{problem: errUnplayed}
	case err == nil && l.Record.Seed == "":
		return markedLink{problem: errNotOurs}
	case err != nil || l.Cut() != nil:
		return markedLink{problem: cmp.Or(err, l.Cut())}
	}
	marks, err := r.markGame(l.Record, guessedID, pace)
	return markedLink{marks: marks, problem: err}
}

// markGame gives a game's mark to each task that has its board.
func (r *tasksReader) markGame(game engine.Record, id string, pace engine.Pace) ([]assignment.Mark, error) {
	marks := make([]assignment.Mark, len(r.set.Tasks))
	found := false
	for i, task := range r.set.Tasks {
		result, isTask := r.set.ResultOf(task, id, game)
		if !isTask {
			continue
		}
		mark, err := r.judge.Mark(r.set, task, id, result, pace)
		switch {
		case err != nil:
			return nil, err
		case mark.Problem == nil && mark.Turns < game.Turns:
			return nil, errors.New("the link is cut short")
		case result.Moves == "":
			return nil, errUnplayed
		}
		marks[i] = mark
		found = true
	}
	if !found {
		return nil, errNoTask
	}
	return marks, nil
}

func (r *tasksReader) warnings() []string {
	if 2*r.differing <= r.handIns {
		return nil
	}
	const warning = "In %d of %s there is a task that the link that you set does not have. " +
		"That link may be cut short, or not the one that the class got."
	return []string{fmt.Sprintf(warning, r.differing, engine.Count(r.handIns, "hand-in"))}
}
