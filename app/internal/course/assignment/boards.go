package assignment

import (
	"errors"
	"fmt"
	"strconv"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/engine"
)

// Each student has an endless row of deals for a task, numbered from 1. Their
// own board is the first that has the task's par. That is a fact about the
// rules, so the limits here decide only whether it is found, never which it is.
const (
	// usualEffort is the most that finding a board may take on average, as [play.ParFinder] counts it.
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
	record := task.Link.Record
	record.Seed = a.seedPrefix(task, student) + strconv.Itoa(deal)
	return Start{task.Link.Start(record), deal}
}

func (a Assignment) seedPrefix(task Task, student string) string {
	return digest(a.Key(task), student) + "-"
}

// search returns the first of a student's deals that fits the task, and the effort that it took.
func (j *Judge) search(a Assignment, task Task, student string, limit int, pace engine.Pace) (Start, int, error) {
	spent := 0
	for deal := 1; spent < limit; deal++ {
		start := a.StartAt(task, student, deal)
		session, err := engine.Open(start.Link.Record, engine.Unpaced)
		if err != nil {
			return Start{}, 0, err
		}
		fits, effort, err := j.fits(task, session.Start().World, func(_, _ int) error { return pace(spent, limit) })
		spent += effort
		if fits || err != nil {
			return start, spent, err
		}
	}
	if task.Par == 0 {
		return Start{}, 0, errors.New("these settings give no board with a sure win, or too few")
	}
	return Start{}, 0, fmt.Errorf("these settings give no board with par %d, or too few; a larger board allows a higher par, and fewer robots a lower one", task.Par)
}

// fits reports whether a deal can be a student's own board: it has the task's
// par, or any sure win if the task names none. In a game without par, all can.
func (j *Judge) fits(task Task, start engine.World, pace engine.Pace) (fits bool, effort int, err error) {
	finder, hasPar := j.game(task).(play.ParFinder)
	if !hasPar {
		return true, 0, nil
	}
	most := task.Par
	if most == 0 {
		most = MaxPar
	}
	par, effort, err := finder.ParUpTo(start, most, pace)
	board := start.Board()
	return par > 0 && (par == task.Par || task.Par == 0), effort + effortPerSquare*board.Width()*board.Height(), err
}

// Check refuses a task that cannot be done as it is set, or whose boards would
// be slow to find. Otherwise it says what is known of the board.
func (j *Judge) Check(task Task, pace engine.Pace) (play.Assessment, error) {
	session, err := engine.Open(Assignment{}.StartAt(task, "", 1).Link.Record, pace)
	if err != nil {
		return play.Assessment{}, err
	}
	start := session.Start().World
	if counter, inWaves := j.game(task).(play.WaveCounter); inWaves && counter.Wave(start) >= task.Goal.Wave {
		return play.Assessment{}, fmt.Errorf("the game begins in wave %d, so the wave to reach must be a later one", counter.Wave(start))
	}
	if task.Own() {
		return play.Assessment{Par: task.Par}, j.sample(task, pace)
	}
	assessment, err := j.game(task).Assess(start, pace)
	if err == nil && task.Goal.NearPar && assessment.Par == 0 {
		err = errors.New("this board has no known par to win within")
	}
	return assessment, err
}

// sample finds the boards of some made-up students. The first may take a few
// times the usual effort, so bad luck is forgiven but a hopeless search ends soon.
func (j *Judge) sample(task Task, pace engine.Pace) error {
	allowed := 3 * usualEffort
	for i := range samples {
		_, effort, err := j.search(Assignment{}, task, strconv.Itoa(i), allowed, func(_, _ int) error { return pace(i, samples) })
		if err != nil {
			return err
		}
		allowed += usualEffort*(samples-3)/(samples-1) - effort
	}
	return nil
}
