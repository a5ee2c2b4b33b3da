package work

import "time"

// Repeater takes one step after another, slowly enough to watch. The zero value is idle.
type Repeater struct {
	step *func() bool // a pointer, to tell one run from the next
}

// Start calls step now and then at intervals, until it returns false or the repeater is stopped.
func (r *Repeater) Start(loop Loop, interval time.Duration, step func() (more bool)) {
	r.step = &step
	var tick func() bool
	tick = func() (changed bool) {
		if r.step != &step {
			return false
		}
		if step() {
			loop.After(interval, tick)
		} else if r.step == &step {
			r.Stop()
		}
		return true
	}
	tick()
}

// Running reports whether more steps are to come.
func (r *Repeater) Running() bool { return r.step != nil }

// Stop takes no more steps.
func (r *Repeater) Stop() { r.step = nil }
