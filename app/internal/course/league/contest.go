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
	lanes  box.Lanes
}

// start runs the entries that have no result yet.
func (c *contest) start(atOnce int) {
	c.stop()
	if c.boards == nil {
		deal := func(pace engine.Pace) (league.Boards, error) { return c.Deal(c.secret, pace) }
		work.Run(c.browser, &c.dealer, deal, func(boards league.Boards, _ error) { // only its pace can fail
			c.boards = &boards
			c.start(atOnce)
		})
		return
	}
	waiting := slices.DeleteFunc(slices.Clone(c.entries), func(e *entry) bool { return e.isDone })
	box.RunEach(c.browser, &c.lanes, atOnce, waiting, c.play, func(e *entry, result league.Result, err error) {
		e.isDone, e.result, e.problem = err == nil, result, err
		c.changed()
	})
}

func (c *contest) play(e *entry, fresh box.Fresh, pace engine.Pace) (league.Result, error) {
	return c.boards.Play(e.code.Exercise, exercises.Attempt{Files: e.code.Files, Channel: fresh, Pace: pace})
}

// stop ends the boxes. The entries that are done stay so.
func (c *contest) stop() {
	c.dealer.Stop()
	c.lanes.Close()
}

func (c *contest) isBusy() bool { return c.dealer.Running() || c.lanes.Running() }

func (c *contest) progress() work.Progress {
	progress := work.Progress{Total: len(c.entries)}
	for _, e := range c.entries {
		if e.isDone {
			progress.Done++
		}
	}
	return progress
}
