package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"robotworld/app/internal/course/goal"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// Each student has an endless row of deals for a task, numbered from 1. Their
// own board is the first that has the task's par. That is a fact about the
// rules, so the limits here decide only whether it is found, never which it is.
const (
	// usualEffort is the most that finding a board may take on average, as [play.Game] counts it.
	usualEffort = 1_200_000
	// mostEffort is where one student's search gives up. With settings that pass [Judge.Check], none gets near it.
	mostEffort      = 25 * usualEffort
	effortPerSquare = 5 // of dealing a board
	samples         = 8 // boards that [Judge.Check] finds
)

// Start is where a student begins a task.
type Start struct {
	Link link.Link // with the task's title and helps
	Deal int       // which of the student's deals it is, for the [Result]; 0 for a board that all share
}

// Start returns the board that a student gets for a task of a. It is the same on
// every device and in every release. student is an ID from [StudentID].
func (j *Judge) Start(a Assignment, task Task, student string, pace engine.Pace) (Start, error) {
	if !task.Own() {
		return Start{Link: task.Link}, nil
	}
	start, _, err := j.search(a, task, student, mostEffort, pace)
	return start, err
}

// StartAt returns the board that a [Result] says it was played on, with no search and no check.
func (a Assignment) StartAt(task Task, student string, deal int) Start {
	if !task.Own() {
		return Start{Link: task.Link}
	}
	return task.dealt(a.seedPrefix(task, student), deal)
}

func (t Task) dealt(seedPrefix string, deal int) Start {
	record := t.Link.Record
	record.Seed = seedPrefix + strconv.Itoa(deal)
	return Start{t.Link.Start(record), deal}
}

// example returns the task's board, or else a deal with its settings that no student gets.
func (t Task) example() engine.Record {
	t.ID = ""
	return Assignment{}.StartAt(t, "", 1).Link.Record
}

func (a Assignment) seedPrefix(task Task, student string) string {
	return digest(a.Key(task), student) + "-"
}

// search returns the first of a student's deals that fits the task, and the effort that it took.
func (j *Judge) search(a Assignment, task Task, student string, limit int, pace engine.Pace) (Start, int, error) {
	spent := 0
	seedPrefix := a.seedPrefix(task, student)
	for deal := 1; spent < limit; deal++ {
		start := task.dealt(seedPrefix, deal)
		session, err := engine.Open(start.Link.Record, engine.Unpaced)
		if err != nil {
			return Start{}, 0, err
		}
		progress := func(_, _ int) error { return pace(spent, limit) }
		fits, effort, err := j.fits(task, session.Start().World, progress)
		spent += effort
		if fits || err != nil {
			return start, spent, err
		}
	}
	if task.Par == 0 {
		return Start{}, 0, errors.New("these settings give no board with a sure win, or too few")
	}
	const advice = "a larger board allows a higher par, and fewer robots a lower one"
	return Start{}, 0, fmt.Errorf("these settings give no board with par %d, or too few; %s", task.Par, advice)
}

// fits reports whether a deal can be a student's own board: it has the task's
// par, or any sure win if the task names none. In a game without par, all can.
func (j *Judge) fits(task Task, start engine.World, pace engine.Pace) (fits bool, effort int, err error) {
	game := j.game(task)
	if !game.HasPar() {
		return true, 0, nil
	}
	par, effort, err := game.ParUpTo(start, cmp.Or(task.Par, MaxPar), pace)
	board := start.Board()
	effort += effortPerSquare * board.Width() * board.Height()
	return par > 0 && (par == task.Par || task.Par == 0), effort, err
}

// Check refuses a task that cannot be done as it is set, or whose boards would
// be slow to find. Otherwise it says what is known of the board. A code task has none.
func (j *Judge) Check(task Task, pace engine.Pace) (play.Assessment, error) {
	if task.IsCode() {
		return play.Assessment{}, nil
	}
	session, err := engine.Open(task.example(), pace)
	if err != nil {
		return play.Assessment{}, err
	}
	board := goal.Board{Game: j.game(task), Start: session.Start().World}
	assessment := play.Assessment{Par: task.Par}
	if task.Own() {
		err = j.sample(task, pace)
		board.HasPar = board.Game.HasPar() // each of them has a sure win
	} else {
		assessment, err = j.Assess(session, pace)
		board.HasPar = assessment.Par > 0
	}
	return assessment, cmp.Or(err, task.Goal.Check(board))
}

// Assess says what is known of a game's first position. It solves each board only once.
func (j *Judge) Assess(session *engine.Session, pace engine.Pace) (play.Assessment, error) {
	name := session.RecordAt(0).Start().String()
	if assessment, known := j.assessed[name]; known {
		return assessment, nil
	}
	assessment, err := j.games.Find(session.Game()).Assess(session.Start().World, pace)
	if err == nil {
		j.assessed[name] = assessment
	}
	return assessment, err
}

// sample finds the boards of some made-up students. The first may take a few
// times the usual effort, so bad luck is forgiven but a hopeless search ends soon.
func (j *Judge) sample(task Task, pace engine.Pace) error {
	if j.sampled[task.boards()] {
		return nil
	}
	task.ID = "" // the same settings always get the same answer
	allowed := 3 * usualEffort
	for i := range samples {
		progress := func(_, _ int) error { return pace(i, samples) }
		_, effort, err := j.search(Assignment{}, task, strconv.Itoa(i), allowed, progress)
		if err != nil {
			return err
		}
		allowed += usualEffort*(samples-3)/(samples-1) - effort
	}
	j.sampled[task.boards()] = true
	return nil
}
