// Package box runs a student's Python for the page. A box is a place in the
// browser from which code reaches no network, no storage and no part of the page.
package box

import (
	"cmp"
	"errors"

	"robotworld/app/internal/sandbox"
	"robotworld/app/internal/work"
	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Browser opens boxes. It calls back in the page's own turn.
type Browser interface {
	work.Loop
	sandbox.Opener
}

// Box is Python with the harness in it.
type Box = sandbox.Box

// Session is one piece of work with a student's code, in a box of its own. The zero value is idle.
type Session struct {
	Worker work.Worker

	browser Browser
	box     Box // nil until the first question
}

// Run starts a job in place of the session's earlier one, as [work.Run] does.
// The box stays open for the next job, until [Session.Close].
func Run[T any](
	browser Browser, s *Session, job func(exercises.Channel, engine.Pace) (T, error), finish func(T, error),
) {
	if s.Worker.Running() {
		s.Close() // its box may be busy for good
	}
	s.browser = browser
	work.Run(browser, &s.Worker, func(pace engine.Pace) (T, error) { return job(channel{s}, pace) }, finish)
}

// Close calls the job off, and ends the box.
func (s *Session) Close() {
	s.Worker.Stop()
	s.Discard()
}

// Discard ends the box, and lets the job go on. Its next question opens a new one.
func (s *Session) Discard() {
	if s.box != nil {
		s.box.Close()
		s.box = nil
	}
}

// channel lets the session's job wait for the box.
type channel struct{ *Session }

func (c channel) Exchange(request []byte) (reply []byte, failure error) {
	if c.box == nil {
		if err := c.open(); err != nil {
			return nil, err
		}
	}
	stopped := c.Worker.Await(func(resume func()) {
		c.box.Send(request, func(line []byte, err error) {
			reply, failure = line, err
			resume()
		})
	})
	if ended, ok := errors.AsType[sandbox.EndedError](failure); ok {
		failure = &exercises.Fault{Cause: exercises.Cause(ended)}
	}
	return reply, cmp.Or(stopped, failure)
}

func (c channel) open() (failure error) {
	var stopped error
	stopped = c.Worker.Await(func(resume func()) {
		c.browser.OpenBox(c.Worker.Report, func(box Box, err error) {
			if stopped != nil && err == nil {
				box.Close() // it has come too late
				return
			}
			if stopped == nil {
				c.box, failure = box, err
				resume()
			}
		})
	})
	return cmp.Or(stopped, failure)
}
