// Package stepper walks through a recorded run both ways, by line or by move.
package stepper

import (
	"time"

	"robotworld/app/input"
	"robotworld/app/internal/work"
	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

// A long run is played faster.
const (
	moveTime     = 550 * time.Millisecond
	fastMoveTime = 180 * time.Millisecond
	longRun      = 30 // moves
)

// Stepper is a place in a recording.
type Stepper struct {
	recording exercises.Recording
	loop      work.Loop
	stops     []stop
	at        int
	playback  work.Repeater
}

// stop is a line that is about to run, or else a board between two answers. The last stop is the run's end.
type stop struct {
	moment *exercises.Moment // nil between two answers
	frame  int               // -1 if there are no boards
}

// New returns a stepper at the start of a recording.
func New(loop work.Loop, recording exercises.Recording) *Stepper {
	s := &Stepper{recording: recording, loop: loop}
	frame := -1
	addFramesUpTo := func(last int) {
		for frame < last {
			frame++
			s.stops = append(s.stops, stop{frame: frame})
		}
	}
	for i, moment := range recording.Moments {
		addFramesUpTo(recording.FrameAt(moment))
		s.stops = append(s.stops, stop{&recording.Moments[i], frame})
	}
	addFramesUpTo(len(recording.Frames) - 1)
	if len(s.stops) < 2 || s.stops[s.end()].moment != nil {
		s.stops = append(s.stops, stop{frame: frame})
	}
	return s
}

func (s *Stepper) end() int { return len(s.stops) - 1 }

// AtEnd reports whether the run is over.
func (s *Stepper) AtEnd() bool { return s.at == s.end() }

// Verdict returns how the run ends.
func (s *Stepper) Verdict() exercises.Verdict { return s.recording.Verdict }

// Moment returns the line that is about to run, or nil.
func (s *Stepper) Moment() *exercises.Moment { return s.stops[s.at].moment }

// Board returns the board that shows, if the run has any.
func (s *Stepper) Board() (exercises.Board, bool) {
	frame := s.stops[s.at].frame
	if frame < 0 {
		return exercises.Board{}, false
	}
	return s.recording.Frames[frame].Board, true
}

// Output returns what has been printed so far.
func (s *Stepper) Output() string {
	for _, next := range s.stops[s.at:] {
		if next.moment != nil {
			return s.recording.OutputAt(*next.moment)
		}
	}
	return s.recording.Verdict.Output
}

func isLine(at stop) bool { return at.moment != nil }
func isMove(at stop) bool { return at.moment == nil }

// nearest returns the next stop of a kind, 1 for forward or -1 for back. Both ends are stops of every kind.
func (s *Stepper) nearest(way int, kind func(stop) bool) int {
	at := s.at + way
	for 0 < at && at < s.end() && !kind(s.stops[at]) {
		at += way
	}
	return max(0, min(at, s.end()))
}

func (s *Stepper) seek(at int) {
	s.Pause()
	s.at = at
}

// Pause stops playing.
func (s *Stepper) Pause() { s.playback.Stop() }

// Play goes on move by move. From the end it begins again.
func (s *Stepper) Play() {
	interval := moveTime
	if len(s.recording.Frames) > longRun {
		interval = fastMoveTime
	}
	if s.AtEnd() {
		s.at = 0
	}
	first := true
	s.playback.Start(s.loop, interval, func() (more bool) {
		if !first || len(s.recording.Frames) == 0 { // the board that it starts from is seen too
			s.at = s.nearest(1, isMove)
		}
		first = false
		return !s.AtEnd()
	})
}

func (s *Stepper) togglePlayback() {
	if s.playback.Running() {
		s.Pause()
	} else {
		s.Play()
	}
}

// Press answers a key: up and down go by lines, as the code does, and left and right by moves.
func (s *Stepper) Press(key input.Intent) (used bool) {
	offset := grid.Point{}.Step(key.Step)
	switch {
	case key.Special == input.First:
		s.seek(0)
	case key.Special == input.Last:
		s.seek(s.end())
	case !key.HasStep:
		return false
	case offset.Y != 0:
		s.seek(s.nearest(offset.Y, isLine))
	case offset.X != 0:
		s.seek(s.nearest(offset.X, isMove))
	case !key.Repeat:
		s.togglePlayback()
	}
	return true
}
