// Package play is the screen on which a student plays their own RobotWars.
//
// It holds no rule: every move goes to the student's code, and the board shows
// what that code says, right or wrong. Undo plays the moves again from the start.
package play

import (
	"errors"
	"slices"
	"strings"

	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/box"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/game"
	"robotworld/engine/grid"
)

const (
	mostWaiting = 64     // moves and commands, while the code is busy
	mostOutput  = 20_000 // bytes; the latest are kept
)

// Setup is what a [Screen] is made of.
type Setup struct {
	Browser  box.Browser
	Messages *view.Messages
	Step     exercises.Exercise // one that [game.CanBePlayed]
	Files    map[string]string
	Seed     string         // decides the deals, and where portals lead
	GoTo     func(line int) // leads to a line in the editor
}

// Screen implements [screen.Screen].
type Screen struct {
	screen.Defaults
	setup Setup
	dice  engine.Dice

	session box.Session
	table   *game.Table // nil unless the session's box holds the game as it shows
	waiting []func()

	history
	failure *exercises.Failure // of the last call, or nil
	output  string
	pointer pointer
}

// history is one game so far.
type history struct {
	start []string // nil until a board is dealt
	calls []call
	now   game.State
}

// call is a move that the game was asked to make. A refused one is kept too, as it may have changed something.
type call struct {
	game.Move
	played bool
}

// turn counts the moves that were played.
func (h history) turn() (played int) {
	for _, c := range h.calls {
		if c.played {
			played++
		}
	}
	return played
}

// replay brings a table to the end of the history, and returns what the game says there.
func (h history) replay(table game.Table) (game.State, error) {
	moves := make([]game.Move, len(h.calls))
	for i, c := range h.calls {
		moves[i] = c.Move
	}
	table.Forget()
	return table.Start(h.start, moves)
}

// New starts the student's code, and deals a game.
func New(setup Setup) *Screen {
	s := &Screen{setup: setup, dice: engine.NewDice(setup.Seed)}
	s.newGame()
	return s
}

// Close ends the student's code, and drops what has waited for it.
func (s *Screen) Close() {
	s.session.Close()
	s.table = nil
	s.waiting = nil
}

// Output returns what the code has printed in this game.
func (s *Screen) Output() string { return s.output }

// Fault returns why the code gave no answer to the last call, or nil.
func (s *Screen) Fault() *exercises.Fault {
	if s.failure == nil {
		return nil
	}
	return s.failure.Fault
}

// inTurn does something once the code has answered all that came before it.
func (s *Screen) inTurn(do func()) {
	if len(s.waiting) < mostWaiting {
		s.waiting = append(s.waiting, do)
	}
	s.goOn()
}

func (s *Screen) goOn() {
	for len(s.waiting) > 0 && !s.session.Worker.Running() {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		next()
	}
}

func (s *Screen) newGame() {
	s.output = ""
	s.run(func(table game.Table) (next history, err error) {
		if next.start, err = table.Deal(&s.dice); err != nil {
			return next, err
		}
		next.now, err = next.replay(table)
		return next, err
	}, func() string { return "This is your own game. Pick a marked square, or use the keys." })
}

func (s *Screen) restart() {
	s.output = ""
	s.goBackTo(0, "Back at the start.")
}

func (s *Screen) undo() {
	for i, c := range slices.Backward(s.calls) {
		if c.played {
			s.goBackTo(i, "The move is taken back.")
			return
		}
	}
}

// goBackTo keeps only the first calls.
func (s *Screen) goBackTo(calls int, message string) {
	next := history{start: s.start, calls: s.calls[:calls]}
	s.run(func(table game.Table) (_ history, err error) {
		if next.now, err = next.replay(table); err == nil {
			table.TakeOutput() // it has been seen before
		}
		return next, err
	}, func() string { return message })
}

func (s *Screen) move(by grid.Point) {
	if s.start == nil {
		return
	}
	next := s.history
	inStep := s.table != nil
	move := game.RandomMove(by, &s.dice)
	s.run(func(table game.Table) (_ history, err error) {
		if !inStep {
			if _, err := next.replay(table); err != nil {
				return next, err
			}
			table.TakeOutput()
		}
		next.now, err = table.Move(move)
		next.calls = append(slices.Clip(next.calls), call{move, next.now.Moved})
		return next, err
	}, func() string { return s.tellOf(move) })
}

// run has a job ask the student's code. If all goes well, the history that it returns takes the place of the old one.
func (s *Screen) run(job func(game.Table) (history, error), tell func() string) {
	box.Run(s.setup.Browser, &s.session, func(channel exercises.Channel, _ engine.Pace) (history, error) {
		if s.table == nil {
			attempt := exercises.Attempt{Files: s.setup.Files, Channel: channel, Pace: engine.Unpaced}
			s.table = new(game.NewTable(s.setup.Step, attempt))
		}
		return job(*s.table)
	}, func(next history, err error) {
		s.print(s.table.TakeOutput())
		if err != nil {
			s.fail(err)
			return
		}
		if next.now.Rows == nil {
			next.now.Rows = s.now.Rows
		}
		s.history = next
		s.failure = nil
		s.setup.Messages.Say(tell())
		s.goOn()
	})
}

// fail leaves the game as it last showed. The code may be half way through a move, so the next one starts it afresh.
func (s *Screen) fail(err error) {
	s.Close()
	if fault, ok := errors.AsType[*exercises.Fault](err); ok {
		s.failure = fault.Failure()
	} else if s.failure, ok = errors.AsType[*exercises.Failure](err); !ok {
		s.failure = &exercises.Failure{Message: engine.Sentence("Your code could not be run: " + err.Error())}
	}
	s.setup.Messages.Say("Your game has stopped. The reason is below.")
}

func (s *Screen) cancel() {
	s.Close()
	s.setup.Messages.Say("Stopped.")
}

func (s *Screen) print(text string) {
	s.output += text
	s.output = strings.ToValidUTF8(s.output[max(0, len(s.output)-mostOutput):], "")
}
