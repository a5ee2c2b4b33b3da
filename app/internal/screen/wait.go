package screen

import (
	"robotworld/app/internal/work"
	"robotworld/app/view"
	"robotworld/engine"
)

// Opening is long work that brings a screen.
type Opening struct {
	Label string // shows beside its progress
	// Work runs on the worker that it is given.
	Work func(worker *work.Worker, pace engine.Pace) error
	// Show follows a success, Refuse an error, and Cancelled the Cancel button.
	Show      func()
	Refuse    func(error)
	Cancelled func()
	// EndsProgram says that nothing of this program may run after Show, so held input is dropped.
	EndsProgram bool
}

// wait is an opening under way. The top screen stays in sight meanwhile, but its input is held back for the next.
type wait struct {
	Opening
	worker work.Worker
	held   []func()
}

// WaitFor starts an opening in place of any that is under way. A quick one is over when WaitFor returns.
func (s *Stack) WaitFor(o Opening) {
	s.Interrupt()
	w := &wait{Opening: o}
	if s.wait != nil {
		w.held = s.wait.held
	}
	s.StopWaiting()
	if s.Top() == nil {
		w.worker.FirstSlice = work.Moment // behind the splash there is no input to answer
	}
	s.wait = w
	work.Run(s.browser, &w.worker, func(pace engine.Pace) (struct{}, error) {
		return struct{}{}, o.Work(&w.worker, pace)
	}, func(_ struct{}, err error) {
		s.wait = nil
		if err != nil {
			o.Refuse(err)
			return
		}
		o.Show()
		if o.EndsProgram {
			return
		}
		for _, deliver := range w.held {
			s.WhenReady(deliver)
		}
	})
}

// Waiting reports whether a screen is on its way.
func (s *Stack) Waiting() bool { return s.wait != nil }

// WhenReady calls f once the screen that is on its way shows, or now if there is none.
func (s *Stack) WhenReady(f func()) {
	if s.Waiting() {
		s.wait.held = append(s.wait.held, f)
	} else {
		f()
	}
}

// Hold keeps input for the screen that is on its way. Once the wait is long
// enough to show progress, nobody is typing ahead on purpose, so it is dropped.
func (s *Stack) Hold(deliver func()) {
	if s.Progress() != nil {
		return
	}
	s.WhenReady(func() {
		if !s.dialogs.Modal() {
			deliver()
		}
	})
}

// Progress shows how far a slow opening has come, and is otherwise nil.
func (s *Stack) Progress() view.Part {
	if !s.Waiting() {
		return nil
	}
	return view.ProgressOf(&s.wait.worker, s.wait.Label, s.Cancel)
}

// StopWaiting calls the opening off, and drops the input that was held for it.
func (s *Stack) StopWaiting() {
	if s.Waiting() {
		s.wait.worker.Stop()
		s.wait = nil
	}
}

// Cancel stops the opening for the user. The address stops naming the screen, so that a reload does not wait again.
func (s *Stack) Cancel() {
	w := s.wait
	if w == nil {
		return
	}
	s.giveUpWaiting()
	w.Cancelled()
}

// giveUpWaiting is StopWaiting where the open screens stay. The address stops naming the one that was on its way.
func (s *Stack) giveUpWaiting() {
	if s.Waiting() && s.addressName == "" {
		s.ShowAddress()
	}
	s.StopWaiting()
}
