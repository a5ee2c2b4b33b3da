package checker

import (
	"fmt"

	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/work"
	"robotworld/app/internal/workshop/box"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// running runs the code of a class, several students at a time. The zero value is idle.
type running struct {
	browser box.Browser
	arrive  func(rows []int)

	queue    []*marking.Job
	lanes    []*box.Session
	progress work.Progress // in rows
}

// start works through a sheet's jobs in so many lanes. arrive hears of the rows that each job has marked.
func (r *running) start(browser box.Browser, lanes int, sheet *marking.Sheet, arrive func([]int)) {
	*r = running{browser: browser, arrive: arrive, queue: sheet.Jobs}
	r.progress = work.Progress{Done: len(sheet.Rows) - sheet.Waiting(), Total: len(sheet.Rows)}
	for range lanes {
		r.lanes = append(r.lanes, &box.Session{})
	}
	for _, lane := range r.lanes {
		r.next(lane)
	}
}

func (r *running) next(lane *box.Session) {
	if len(r.queue) == 0 {
		return
	}
	job := r.queue[0]
	r.queue = r.queue[1:]
	box.Run(r.browser, lane, func(channel exercises.Channel, pace engine.Pace) (struct{}, error) {
		return struct{}{}, job.Run(laneBox{channel, lane}, pace)
	}, func(struct{}, error) { // a job fails only if it is called off, and then this is not called
		lane.Close()
		rows := job.Finish()
		r.progress.Done += len(rows)
		r.arrive(rows)
		r.next(lane)
	})
}

// laneBox is a [marking.Box].
type laneBox struct {
	exercises.Channel
	*box.Session
}

func (r *running) isBusy() bool { return r.progress.Done < r.progress.Total }

// stop ends the boxes. The rows that are marked stay so.
func (r *running) stop() {
	for _, lane := range r.lanes {
		lane.Close()
	}
	*r = running{}
}

func (r *running) view(cancel func()) view.Part {
	label := fmt.Sprintf("Running the code… %d of %d", r.progress.Done, r.progress.Total)
	button := view.Command{Action: "cancel", Label: "Cancel", Run: cancel}
	return view.Progress{Label: label, Progress: r.progress, Cancel: button}
}
