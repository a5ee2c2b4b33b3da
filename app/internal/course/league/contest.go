package league

import (
	"slices"

	"robotworld/app/internal/work"
	"robotworld/app/internal/workshop/box"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/league"
)

// contest runs the entries of one kind, several at a time, and each in a fresh box.
type contest struct {
	league.Contest
	browser box.Browser
	secret  string
	entries []*entry
	changed func()

	dealer work.Worker
	boards *league.Boards // nil until they are dealt
	queue  []*entry
	lanes  []*box.Session
}

// start runs the entries that have no result yet.
func (c *contest) start(lanes int) {
	c.stop()
	if c.boards == nil {
		deal := func(pace engine.Pace) (league.Boards, error) { return c.Deal(c.secret, pace) }
		work.Run(c.browser, &c.dealer, deal, func(boards league.Boards, _ error) { // only its pace can fail
			c.boards = &boards
			c.start(lanes)
		})
		return
	}
	c.queue = slices.DeleteFunc(slices.Clone(c.entries), func(e *entry) bool { return e.isDone })
	for range lanes {
		lane := &box.Session{}
		c.lanes = append(c.lanes, lane)
		c.next(lane)
	}
}

func (c *contest) next(lane *box.Session) {
	if len(c.queue) == 0 {
		return
	}
	e := c.queue[0]
	c.queue = c.queue[1:]
	box.Run(c.browser, lane, func(channel exercises.Channel, pace engine.Pace) (league.Result, error) {
		return c.boards.Play(e.code.Exercise, exercises.Attempt{Files: e.code.Files, Channel: channel, Pace: pace})
	}, func(result league.Result, err error) {
		lane.Close()
		e.isDone, e.result, e.problem = err == nil, result, err
		c.changed()
		c.next(lane)
	})
}

// stop ends the boxes. The entries that are done stay so.
func (c *contest) stop() {
	c.dealer.Stop()
	for _, lane := range c.lanes {
		lane.Close()
	}
	c.queue, c.lanes = nil, nil
}

func (c *contest) isBusy() bool {
	return c.dealer.Running() || slices.ContainsFunc(c.lanes, func(l *box.Session) bool { return l.Worker.Running() })
}

func (c *contest) progress() work.Progress {
	progress := work.Progress{Total: len(c.entries)}
	for _, e := range c.entries {
		if e.isDone {
			progress.Done++
		}
	}
	return progress
}
