// Package loose is the screen on which a student plays a real game with their own creature, robot or thing.
//
// It is the game's usual screen. Only a round that has never been played waits for the student's code.
package loose

import (
	"errors"
	"math"
	"strings"

	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/box"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures/wild"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

const (
	mostWaiting = 16     // moves, while the code is busy
	mostOutput  = 20_000 // bytes; the latest are kept
)

// Setup is what a [Screen] is made of.
type Setup struct {
	Page    *page.Page
	Browser box.Browser
	Step    exercises.Exercise // one that [wild.CanBeLetLoose]
	Files   map[string]string
	GoTo    func(line int)                         // leads to a line in the editor
	Link    func(exercises.Case) (fragment string) // returns the link to a case of the step
}

// Screen implements [screen.Screen].
type Screen struct {
	screen.Defaults
	setup    Setup
	received bool // it came from a link

	piece   *wild.Piece
	playing *play.Screen // nil until a game is dealt

	session box.Session
	program *exercises.Program // nil unless the session's box holds the code
	teacher *wild.Teacher
	waiting []engine.Action

	failure *exercises.Failure // of the last call, or nil
	output  string
}

// New reads the student's code, and deals a game.
func New(setup Setup) *Screen {
	s := &Screen{setup: setup}
	var piece *wild.Piece
	s.run(func(engine.Pace) (err error) {
		piece, err = wild.Read(s.program, setup.Step.File, s.code())
		return err
	}, func() {
		s.piece = piece
		s.newGame()
	})
	return s
}

// Open shows the game of a link. It runs no code.
func Open(setup Setup, c exercises.Case) (*Screen, error) {
	piece, session, err := wild.Open(c)
	if err != nil {
		return nil, err
	}
	s := &Screen{setup: setup, received: true, piece: piece}
	s.show(session)
	return s, nil
}

func (s *Screen) code() string { return s.setup.Files[s.setup.Step.File.Name] }

// pageOf returns the game's own page, with the student's piece in it.
func pageOf(game engine.Game) play.Game {
	if rules, ok := game.(robots.Game); ok {
		return robotwars.New(rules)
	}
	return rogue101.New(game.(rogue.Game))
}

func linkOf(r engine.Record) link.Link {
	return link.Link{}.Start(r).Offering([]link.Feature{link.Undo, link.Hint, link.Preview, link.New})
}

func (s *Screen) newGame() {
	random := s.setup.Page.Browser.Random(math.MaxInt32)
	var session *engine.Session
	s.run(func(pace engine.Pace) error {
		open := s.piece.Record("")
		seed, err := pageOf(open.Game).ChooseSeed(linkOf(open), random, pace)
		if err == nil {
			session, err = engine.Open(s.piece.Record(seed), pace)
		}
		return err
	}, func() { s.show(session) })
}

// show puts a game on the screen. Nothing of it is saved, since no other screen could open it.
func (s *Screen) show(session *engine.Session) {
	if s.playing != nil {
		s.playing.Close()
	}
	s.waiting = nil
	host := s.setup.Page.Lobby.Host()
	host.Navigate = navigator{host.Navigate, s}
	host.Device = unreported{host.Device}
	l := linkOf(session.Record())
	library := s.setup.Page.Saves.Scratch()
	s.playing = play.NewScreen(play.Setup{
		Host: host, Game: pageOf(session.Game()), Link: l, Session: session,
		Autosave: library.Autosave(l), Library: library,
		Purpose: func(m *play.Match) play.Purpose { return purpose{play.FreePlay{Match: m}, s} },
	})
	if s.piece.Mind != nil {
		s.playing.Match().Hold = s.hold
	}
}

// hold keeps a move back until the creatures have decided what to do after it.
func (s *Screen) hold(move engine.Action) (held bool) {
	m := s.playing.Match()
	state := m.Session().State()
	switch {
	case s.session.Worker.Running():
		if !m.Repeating() && len(s.waiting) < mostWaiting {
			s.waiting = append(s.waiting, move)
		}
	case s.piece.Mind.Knows(state, move):
		return false
	case !s.piece.DecidesBy(s.code()):
		s.waiting = nil
		m.Interrupt()
		m.Messages.Say("This link has what the " + s.piece.Title + " did, but not their code, so you cannot play on. " +
			"Choose Replay to watch the game.")
	default:
		s.run(func(engine.Pace) error { return s.teacher.Teach(s.piece.Mind, state, move) }, func() {
			if m.World() == state.World && !m.Repeating() { // a walk tries its step again by itself
				s.goOn(append([]engine.Action{move}, s.waiting...))
			} else {
				s.waiting = nil
			}
		})
	}
	return true
}

// goOn plays moves. Any that must wait again is put back by [Screen.hold].
func (s *Screen) goOn(moves []engine.Action) {
	s.waiting = nil
	for _, move := range moves {
		s.playing.Match().Play(move)
	}
}

// run does a job that may ask the student's code, and calls then if all goes well.
func (s *Screen) run(job func(engine.Pace) error, then func()) {
	if s.session.Worker.Running() {
		s.stop()
	}
	box.Run(s.setup.Browser, &s.session, func(channel exercises.Channel, pace engine.Pace) (struct{}, error) {
		if s.program == nil {
			attempt := exercises.Attempt{Files: s.setup.Files, Channel: channel, Pace: engine.Unpaced}
			s.program = s.setup.Step.Program(attempt)
			s.teacher = wild.NewTeacher(s.program)
		}
		return struct{}{}, job(pace)
	}, func(_ struct{}, err error) {
		s.output += s.program.Output()
		s.output = strings.ToValidUTF8(s.output[max(0, len(s.output)-mostOutput):], "")
		s.program.ForgetOutput()
		s.failure = failureOf(err)
		if err == nil {
			then()
			return
		}
		s.stop()
		s.setup.Page.Messages.Say("Your code has stopped, and no turn was played. The reason is below.")
	})
}

func failureOf(err error) *exercises.Failure {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*exercises.Failure](err); ok {
		return failure
	}
	if fault, ok := errors.AsType[*exercises.Fault](err); ok {
		return fault.Failure()
	}
	return &exercises.Failure{Message: engine.Sentence("Your code could not be let loose: " + err.Error())}
}

// stop ends the student's code, and leaves the game as it is.
func (s *Screen) stop() {
	s.session.Close()
	s.program = nil
	s.waiting = nil
	if s.playing != nil {
		s.playing.Match().Interrupt()
	}
}

// Close ends the student's code and the game.
func (s *Screen) Close() {
	s.stop()
	if s.playing != nil {
		s.playing.Close()
	}
}

// Output returns what the code has printed.
func (s *Screen) Output() string { return s.output }

// Fault returns why the code gave no answer to the last call, or nil.
func (s *Screen) Fault() *exercises.Fault {
	if s.failure == nil {
		return nil
	}
	return s.failure.Fault
}
