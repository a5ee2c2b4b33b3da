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
	errNoWork   = errors.New("the link is the one that was set, with no moves in it")
	errNotOurs  = errors.New("the link is not to a game or a hand-in, or it is cut short")
	errNoneOfIt = errors.New("the link is to a single game that is none of the tasks; ask for the hand-in link")
)

// homework marks links against an assignment.
type homework struct {
	games play.Games
	set   assignment.Assignment
	keys  []string // of its tasks
	judge *assignment.Judge

	handIns, differing int // how many have been read, and have a task that the set lacks
}

func newHomework(games play.Games, set assignment.Assignment) *homework {
	h := &homework{games: games, set: set, judge: assignment.NewJudge(games)}
	for _, task := range set.Tasks {
		h.keys = append(h.keys, set.Key(task))
	}
	return h
}

func (h *homework) examine(text, guessedID string, pace engine.Pace) (work, error) {
	if !isHandIn(text) {
		return h.examineGame(text, guessedID, pace)
	}
	handedIn, problem := assignment.ReadHandIn(text, h.games)
	if problem != nil {
		return work{id: handedIn.Student, problem: problem}, nil //nolint:nilerr // a student's problem stops no other's marks
	}
	report, err := h.judge.MarkWork(h.set, handedIn, pace)
	w := work{id: handedIn.Student}
	for _, mark := range report.Marks {
		w.marks = append(w.marks, newMark(mark))
	}
	h.handIns++
	if h.differs(handedIn.Assignment) {
		h.differing++
		if handedIn.Assignment.Name != h.set.Name {
			w.note = "The link is for the assignment " + engine.Quote(handedIn.Assignment.Name) + "."
		}
	}
	return w, err
}

// differs reports whether a student's copy of the assignment has a task that was not set.
func (h *homework) differs(theirs assignment.Assignment) bool {
	return slices.ContainsFunc(theirs.Tasks, func(task assignment.Task) bool { return !slices.Contains(h.keys, theirs.Key(task)) })
}

// examineGame serves a student who hands in the link to one task's game.
func (h *homework) examineGame(text, id string, pace engine.Pace) (work, error) {
	l, problem := link.Parse(text, h.games.Rules()...)
	switch {
	case assignment.IsLink(text, h.games):
		problem = errNoWork
	case problem == nil && l.Record.Seed == "":
		problem = errNotOurs
	}
	problem = cmp.Or(problem, l.Cut())
	if problem != nil {
		return work{problem: problem}, nil //nolint:nilerr // a student's problem stops no other's marks
	}
	w := work{problem: errNoneOfIt}
	for i, task := range h.set.Tasks {
		result, isTask := h.set.ResultOf(task, id, l.Record)
		if !isTask {
			continue
		}
		mark, err := h.judge.Mark(h.set, task, id, result, pace)
		switch {
		case err != nil:
			return work{}, err
		case mark.Problem == nil && mark.Turns < l.Record.Turns:
			return work{problem: errors.New("the link is cut short")}, nil
		case result.Moves == "":
			return work{problem: errNoWork}, nil
		case w.marks == nil:
			w = work{marks: make([]Mark, len(h.set.Tasks))}
		}
		w.marks[i] = newMark(mark)
	}
	return w, nil
}

func newMark(judged assignment.Mark) Mark {
	mark := Mark{Outcome: judged.Outcome, Tried: judged.Tried, Problem: judged.Problem, Par: judged.Par}
	mark.Other = errors.Is(judged.Problem, assignment.ErrOtherTask)
	if judged.Tried && judged.Problem == nil {
		mark.setGame(judged.Replay.Record)
	}
	return mark
}

func (h *homework) warnings() []string {
	if 2*h.differing <= h.handIns {
		return nil
	}
	return []string{fmt.Sprintf("In %d of %s there is a task that the link that you set does not have. That link may be cut short, or not the one that the class got.",
		h.differing, engine.Count(h.handIns, "hand-in"))}
}
