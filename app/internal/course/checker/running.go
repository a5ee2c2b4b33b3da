package checker

import (
	"fmt"

	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/work"
	"robotworld/app/internal/workshop/box"
	"robotworld/app/view"
	"robotworld/engine"
)

// running runs the code of a class, several students at a time. The zero value is idle.
type running struct {
	lanes    box.Lanes
	progress work.Progress // in rows
}

// start works through a sheet's jobs. arrive hears of the rows that each job has marked.
func (r *running) start(browser box.Browser, atOnce int, sheet *marking.Sheet, arrive func(rows []int)) {
	r.progress = work.Progress{Done: len(sheet.Rows) - sheet.Waiting(), Total: len(sheet.Rows)}
	run := func(job *marking.Job, fresh box.Fresh, pace engine.Pace) ([]int, error) {
		if err := job.Run(fresh, pace); err != nil {
			return nil, err
		}
		return job.Finish(), nil
	}
	// A job fails only if it is called off, and then nobody hears of it.
	box.RunEach(browser, &r.lanes, atOnce, sheet.Jobs, run, func(_ *marking.Job, rows []int, _ error) {
		r.progress.Done += len(rows)
		arrive(rows)
	})
}

func (r *running) isBusy() bool { return r.progress.Done < r.progress.Total }

// stop ends the boxes. The rows that are marked stay so.
func (r *running) stop() {
	r.lanes.Close()
	r.progress = work.Progress{}
}

func (r *running) view(cancel func()) view.Part {
	label := fmt.Sprintf("Running the code… %d of %d", r.progress.Done, r.progress.Total)
	button := view.Command{Action: "cancel", Label: "Cancel", Run: cancel}
	return view.Progress{Label: label, Progress: r.progress, Cancel: button}
}
