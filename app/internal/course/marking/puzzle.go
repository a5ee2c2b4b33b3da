package marking

import (
	"cmp"
	"errors"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/filing"
	"robotworld/app/internal/course/goal"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// puzzleReader is the [linkReader] for an assignment whose one task is a game's own link.
// It has other games marked too, so that the teacher sees what was played instead.
type puzzleReader struct {
	games play.Games
	judge *assignment.Judge
	task  assignment.Task
	set   link.Link
	start *engine.Session // of the link that was set; nil if none was, and then any game counts
	known map[string]work // by its text, as a class has few ways to win one puzzle

	matched  bool // some link is to the game that was set
	looksCut bool // some other link begins like it
}

func newPuzzleReader(games play.Games, set string, pace engine.Pace) (*puzzleReader, error) {
	r := &puzzleReader{games: games, judge: assignment.NewJudge(games), known: map[string]work{}}
	if set == "" {
		r.task = assignment.Task{Number: 1, Weight: 1, Goal: goal.AnyWin()}
		return r, nil
	}
	text := submissions.OneLink(set)
	var err error
	if r.set, r.start, err = r.open(text, pace); err != nil {
		return nil, err
	}
	r.task, err = assignment.ParseTask(1, text, games)
	return r, err
}

// open plays a whole link to one game.
func (r *puzzleReader) open(text string, pace engine.Pace) (link.Link, *engine.Session, error) {
	if text == "" {
		return link.Link{}, nil, errors.New("there is no link on this line")
	}
	l, err := link.ParseGame(text, r.games.Rules()...)
	if err != nil {
		return l, nil, err
	}
	session, err := engine.Open(l.Record, pace)
	if err != nil {
		return l, nil, err
	}
	return l, session, l.CheckWhole(session)
}

// readHandIn takes the best of the games in a hand-in.
func (r *puzzleReader) readHandIn(text string, pace engine.Pace) work {
	handIn, err := assignment.ReadHandIn(text, r.games)
	if err != nil {
		return refused(handIn.Student, err)
	}
	best := work{id: handIn.Student}
	for _, task := range handIn.Assignment.Tasks {
		result, tried := handIn.Results[task.Number]
		if !tried {
			continue
		}
		start := handIn.Assignment.StartAt(task, handIn.Student, result.Deal).Link
		game := r.readGame(result.On(start.Record).String(), nil, pace)
		if game.marks != nil && result.From != handIn.Student {
			game.marks = []Mark{{Mark: game.marks[0].Mark, MovedFrom: result.From}}
		}
		best.merge(game)
	}
	best.links = min(best.links, 1)
	best.problem = cmp.Or(best.problem, errNoMoves) // it is told only if there are no marks
	return best
}

func (r *puzzleReader) readGame(text string, _ []string, pace engine.Pace) work {
	const mostKnown = 1000
	if game, known := r.known[text]; known {
		return game
	}
	mark, err := r.markGame(text, pace)
	game := marked("", []Mark{{Mark: mark}})
	if err != nil {
		game = refused("", err)
	}
	if len(r.known) < mostKnown {
		r.known[text] = game
	}
	return game
}

func (r *puzzleReader) markGame(text string, pace engine.Pace) (assignment.Mark, error) {
	_, session, err := r.open(text, pace)
	if err != nil {
		return assignment.Mark{}, err
	}
	isSet := r.start != nil && r.start.SameStart(session)
	r.matched = r.matched || isSet
	task := r.task
	switch unplayed := session.State().Turn == 0; {
	case unplayed && isSet:
		return assignment.Mark{}, errUnplayed
	case unplayed:
		return assignment.Mark{}, errNoMoves
	case !isSet:
		task = assignment.TaskOf(session.Record(), r.games)
	}
	assessment, err := r.judge.Assess(session, pace) // par is one of the facts, whatever the goal
	mark := r.judge.MarkGame(task, session, assessment.Par)
	mark.Link = text
	if r.start != nil && !isSet {
		mark.Problem = assignment.ErrOtherTask
		mark.Done = false
		r.looksCut = r.looksCut || beginsLike(*mark.Game, r.set.Record)
	}
	return mark, err
}

func beginsLike(whole, part engine.Record) bool {
	fields := whole.Start().Fields()
	for key, value := range part.Start().Fields() {
		if !strings.HasPrefix(fields[key], value) {
			return false
		}
	}
	return true
}

func (*puzzleReader) readFiles(submissions.Submission, filing.ClassFacts, engine.Pace) filed {
	return filed{}
}

func (r *puzzleReader) warnings() []string {
	var warning string
	switch doubt := r.set.Doubt(); {
	case r.matched:
		return nil
	case r.start == nil:
		warning = "You gave no link, so a win of any game counts."
	case doubt != nil:
		warning = "The link that you set ends in punctuation, which was read as part of its " + doubt.Key.String() + "."
	case r.looksCut:
		warning = "The link that you set may be cut short: it is only the beginning of a game that was handed in."
	default:
		warning = "Nobody has handed in the game that you set. See that its link is the one that the class got."
	}
	return []string{warning}
}
