package marking

import (
	"errors"
	"strings"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/goal"
	"robotworld/app/internal/course/results"
	"robotworld/app/internal/course/submissions"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// puzzle marks links against one game, or where none was set, each against its own.
type puzzle struct {
	games    play.Games
	judge    *assignment.Judge
	replayer *results.Replayer
	set      link.Link
	task     assignment.Task // has the goal
	known    map[string]work // by link, as a class has few ways to win one puzzle

	matched, looksCut bool // some link is to the game that was set; some other begins like it
}

func newPuzzle(games play.Games, set string, sheet *Sheet, pace engine.Pace) (*puzzle, error) {
	par := func(game engine.Game, start engine.World, pace engine.Pace) (int, error) {
		assessment, err := games.Find(game).Assess(start, pace)
		return assessment.Par, err
	}
	replayer, err := results.Checker{Games: games.Rules(), Par: par}.Against(set, pace)
	if err != nil {
		return nil, err
	}
	p := &puzzle{games: games, judge: assignment.NewJudge(games), replayer: replayer, known: map[string]work{}, task: assignment.Task{Number: 1, Weight: 1, Goal: goal.AnyWin()}}
	if replayer.Set != nil {
		text := submissions.OneLink(set)
		p.set, _ = link.Parse(text, games.Rules()...) // it has been opened already
		if p.task, err = assignment.ParseTask(1, text, games); err != nil {
			return nil, errors.New("the link that you set cannot be read: " + err.Error())
		}
	}
	sheet.Name, sheet.Tasks, sheet.Single, sheet.Compared = p.set.Title(), []assignment.Task{p.task}, true, replayer.Set != nil
	return p, nil
}

func (p *puzzle) examine(text, _ string, pace engine.Pace) (work, error) {
	if !isHandIn(text) {
		return p.examineGame(text, pace)
	}
	handedIn, problem := assignment.ReadHandIn(text, p.games)
	best := work{problem: problem}
	if problem == nil {
		best.problem = errors.New("the hand-in link has no moves in it")
	}
	for _, task := range handedIn.Assignment.Tasks {
		result, tried := handedIn.Results[task.Number]
		if !tried {
			continue
		}
		start := handedIn.Assignment.StartAt(task, handedIn.Student, result.Deal).Link
		w, err := p.examineGame(result.On(start.Record).String(), pace)
		if err != nil {
			return work{}, err
		}
		if best.marks == nil || w.marks != nil && w.marks[0].beats(best.marks[0]) {
			best = w
		}
	}
	best.id = handedIn.Student
	return best, nil
}

func (p *puzzle) examineGame(text string, pace engine.Pace) (work, error) {
	const mostKnown = 1000
	if w, known := p.known[text]; known {
		return w, nil
	}
	w, err := p.replay(text, pace)
	if len(p.known) < mostKnown {
		p.known[text] = w
	}
	return w, err
}

func (p *puzzle) replay(text string, pace engine.Pace) (work, error) {
	facts, session, err := p.replayer.Replay(text, pace)
	switch {
	case err != nil:
		return work{}, err
	case session == nil:
		return work{problem: facts.Problem}, nil
	case facts.Turns == 0 && facts.SameGame:
		p.matched = true
		return work{problem: errNoWork}, nil
	case facts.Turns == 0:
		return work{problem: errors.New("the link has no moves in it")}, nil
	}
	record, task := session.Record(), p.task
	if !facts.SameGame {
		task, _ = assignment.ParseTask(1, record.Start().String(), p.games) // a game that has been replayed is a task
	}
	mark := Mark{Outcome: p.judge.Outcome(task, session, facts.Par), Tried: true, Par: facts.Par, Game: &facts}
	mark.setGame(record)
	p.matched = p.matched || facts.SameGame
	if p.replayer.Set != nil && !facts.SameGame {
		mark.Other, mark.Done = true, false
		p.looksCut = p.looksCut || beginsLike(record, p.set.Record)
	}
	return work{marks: []Mark{mark}}, nil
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

func (p *puzzle) warnings() []string {
	switch {
	case p.replayer.Set == nil:
		return []string{"You gave no link, so a win of any game counts."}
	case p.matched:
		return nil
	case p.set.Doubt() != nil:
		return []string{"The link that you set ends in punctuation, which was read as part of its " + p.set.Doubt().Key + "."}
	case p.looksCut:
		return []string{"The link that you set may be cut short: it is only the beginning of a game that was handed in."}
	default:
		return []string{"Nobody has handed in the game that you set. See that its link is the one that the class got."}
	}
}
