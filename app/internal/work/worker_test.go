package work_test

import (
	"errors"
	"testing"
	"time"

	"robotworld/app/internal/work"
	"robotworld/engine"
)

// loop is a clock that only the test and its jobs move.
type loop struct {
	now      time.Time
	steps    []func() bool
	drawings int
}

func (l *loop) Now() time.Time { return l.now }

func (l *loop) After(delay time.Duration, step func() bool) {
	l.steps = append(l.steps, func() bool {
		l.now = l.now.Add(delay)
		return step()
	})
}

func (l *loop) run(most int) {
	for ; most > 0 && len(l.steps) > 0; most-- {
		step := l.steps[0]
		l.steps = l.steps[1:]
		if step() {
			l.drawings++
		}
	}
}

// counter is work that takes a millisecond for each number.
type counter struct {
	loop         *loop
	task         work.Worker
	reached, got int
	stoppedBy    error
}

func count(to int) *counter {
	c := &counter{loop: &loop{}}
	c.start(to)
	return c
}

func (c *counter) start(to int) {
	work.Run(c.loop, &c.task, func(pace engine.Pace) (int, error) {
		for c.reached = range to {
			c.loop.now = c.loop.now.Add(time.Millisecond)
			if err := pace(c.reached, to); err != nil {
				c.stoppedBy = err
				return 0, err
			}
		}
		return to, nil
	}, func(result int, _ error) { c.got = result })
}

func TestShortWorkIsDoneAtOnce(t *testing.T) {
	if c := count(10); c.got != 10 || c.task.Running() || len(c.loop.steps) > 0 {
		t.Errorf("it gave %d, and left %d steps", c.got, len(c.loop.steps))
	}
}

func TestLongWorkShowsProgressAfterAMomentAndSeldomDraws(t *testing.T) {
	c := count(1000)
	if _, slow := c.task.Progress(); slow || !c.task.Running() {
		t.Error("it is not running quietly")
	}
	c.loop.run(60)
	if progress, slow := c.task.Progress(); !slow || progress.Total != 1000 || progress.Done < 140 {
		t.Errorf("the progress is %v", progress)
	}
	c.loop.run(1000)
	if _, slow := c.task.Progress(); c.got != 1000 || slow || c.loop.drawings != 7 {
		t.Errorf("it gave %d after %d drawings", c.got, c.loop.drawings)
	}
}

func TestStoppedWorkEndsAndIsNeverFinished(t *testing.T) {
	c := count(1000)
	c.task.Stop()
	c.loop.run(1000)
	if c.got != 0 || c.reached > 20 || !errors.Is(c.stoppedBy, work.ErrStopped) {
		t.Errorf("it got to %d, gave %d and ended with %v", c.reached, c.got, c.stoppedBy)
	}
}

func TestNewWorkTakesThePlaceOfTheOld(t *testing.T) {
	c := count(1000)
	c.start(100)
	c.loop.run(1000)
	if c.got != 100 {
		t.Errorf("it gave %d", c.got)
	}
}

func TestWorkGivesWayForAMoment(t *testing.T) {
	c := count(1000)
	before := c.reached
	c.task.GiveWay()
	c.loop.run(1)
	if c.reached != before {
		t.Error("it went on at once")
	}
	c.loop.run(1000)
	if c.got != 1000 {
		t.Error("it never went on")
	}
}

func TestRepeaterStepsUntilItIsDoneOrStopped(t *testing.T) {
	var l loop
	var r work.Repeater
	steps := 0
	upTo := func(most int) func() bool {
		return func() bool {
			steps++
			return steps < most
		}
	}
	r.Start(&l, time.Second, upTo(3))
	l.run(10)
	if steps != 3 || r.Running() {
		t.Errorf("it took %d steps", steps)
	}
	r.Start(&l, time.Second, upTo(100))
	work.Later(&l, 0, r.Stop)
	l.run(10)
	if steps != 5 || r.Running() {
		t.Errorf("it took %d steps", steps)
	}
}

func TestJobWaitsForTheBrowserWithoutSpinning(t *testing.T) {
	for _, calledOff := range []bool{false, true} {
		l, finished := &loop{}, false
		var worker work.Worker
		var resume func()
		var awaited error
		work.Run(l, &worker, func(engine.Pace) (int, error) {
			awaited = worker.Await(func(r func()) { resume = r })
			return 0, awaited
		}, func(int, error) { finished = true })
		l.run(10)
		if _, slow := worker.Progress(); len(l.steps) > 0 || !slow {
			t.Fatal("the job does not rest while it waits, or never shows that it is slow")
		}
		if calledOff {
			worker.Stop()
		}
		resume()
		l.run(10)
		if finished == calledOff || errors.Is(awaited, work.ErrStopped) != calledOff {
			t.Errorf("called off: %v, finished: %v, Await gave %v", calledOff, finished, awaited)
		}
	}
}
