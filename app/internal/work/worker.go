// Package work runs long work in short slices, so that the page keeps
// answering and the player can call the work off.
//
// Work is an ordinary loop that calls an [engine.Pace] now and then. It runs as
// a coroutine: it takes turns with the page, so nothing needs a lock.
package work

import (
	"cmp"
	"errors"
	"iter"
	"time"

	"robotworld/engine"
)

// Moment is how long work may take before its progress is shown.
const Moment = 150 * time.Millisecond

const (
	usualFirstSlice = 20 * time.Millisecond  // most work ends within it, and shows no in-between state
	laterSlice      = 4 * time.Millisecond   // the longest that work delays a click
	givingWay       = 250 * time.Millisecond // long enough for a click to end, or a move's animation
)

// ErrStopped is what a job's pace returns once the job is no longer wanted.
var ErrStopped = errors.New("the work was called off")

// Loop is the page's clock and its queue of things to do.
type Loop interface {
	Now() time.Time
	// After calls step once delay has passed and the browser has had a turn.
	// step reports whether the page has to be drawn again.
	After(delay time.Duration, step func() (changed bool))
}

// Progress is how far work has come.
type Progress struct{ Done, Total int }

// Worker is a place for one job at a time. The zero value is idle.
type Worker struct {
	// FirstSlice is how long a job may run before its first pause; 0 for the usual time.
	FirstSlice time.Duration

	job *job
}

// Run starts work in place of the worker's earlier job, and hands its result to
// finish. Work that fits in one slice has finished when Run returns.
func Run[T any](loop Loop, w *Worker, work func(engine.Pace) (T, error), finish func(T, error)) {
	w.Stop()
	var result T
	var err error
	j := &job{loop: loop, reportedAt: loop.Now()}
	j.resume, j.stop = iter.Pull(func(pause func(Progress) bool) {
		j.pause = pause
		result, err = work(j.pace)
	})
	j.finish = func() {
		w.job = nil
		finish(result, err)
	}
	w.job = j
	j.runSlice(cmp.Or(w.FirstSlice, usualFirstSlice))
}

// Running reports whether a job is under way.
func (w *Worker) Running() bool { return w.job != nil }

// Progress returns how far the job has come, once it has taken more than a [Moment].
func (w *Worker) Progress() (progress Progress, slow bool) {
	if w.job == nil {
		return Progress{}, false
	}
	return w.job.progress, w.job.slow
}

// Stop calls the job off. Its finish function is not called.
func (w *Worker) Stop() {
	if j := w.job; j != nil {
		w.job = nil
		j.stopped = true
		j.stop()
	}
}

// GiveWay holds the job back for a moment, as the player is making a move.
func (w *Worker) GiveWay() {
	if w.job != nil {
		w.job.waitUntil = w.job.loop.Now().Add(givingWay)
	}
}

// Await is for the worker's own job, to wait for the browser. It calls start, and
// pauses the job until resume is called. It fails if the job is called off meanwhile.
func (w *Worker) Await(start func(resume func())) error {
	j := w.job
	if j == nil {
		return ErrStopped
	}
	j.awaiting = true
	start(func() { j.loop.After(0, j.goOn) })
	j.loop.After(Moment, func() (changed bool) {
		changed = j.awaiting && !j.slow
		j.slow = j.slow || changed
		return changed
	})
	j.pause(j.latest)
	j.awaiting = false
	if j.stopped {
		return ErrStopped
	}
	return nil
}

// Report tells the progress of what the job awaits.
func (w *Worker) Report(done, total int) {
	if w.job != nil {
		w.job.progress = Progress{done, total}
	}
}

// job is one piece of work.
type job struct {
	loop   Loop
	resume func() (progress Progress, paused bool)
	pause  func(Progress) bool
	stop   func()
	finish func()

	stopped, slow, awaiting        bool
	progress, latest               Progress // as it shows, and as it is
	pauseAt, waitUntil, reportedAt time.Time
}

func (j *job) pace(done, total int) error {
	j.latest = Progress{done, total}
	if !j.stopped && !j.loop.Now().Before(j.pauseAt) {
		j.pause(j.latest)
	}
	if j.stopped {
		return ErrStopped
	}
	return nil
}

// runSlice reports whether there is something new to show.
func (j *job) runSlice(length time.Duration) (changed bool) {
	j.pauseAt = j.loop.Now().Add(length)
	progress, paused := j.resume()
	if !paused {
		j.finish()
		return true
	}
	if !j.awaiting {
		j.loop.After(0, j.goOn)
	}
	now := j.loop.Now()
	if now.Sub(j.reportedAt) < Moment {
		return false
	}
	j.slow = true
	j.progress = progress
	j.reportedAt = now
	return true
}

func (j *job) goOn() (changed bool) {
	if j.stopped {
		return false
	}
	if wait := j.waitUntil.Sub(j.loop.Now()); wait > 0 {
		j.loop.After(wait, j.goOn)
		return false
	}
	return j.runSlice(laterSlice)
}

// Later calls f after a delay, and then has the page drawn.
func Later(loop Loop, delay time.Duration, f func()) {
	loop.After(delay, func() bool {
		f()
		return true
	})
}
