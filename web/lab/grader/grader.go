// Package grader grades and scores the three exercises of the lab: a rabbit, a RobotWars player and a robot.
//
// Their steps are those of the workshop. This package hands a student's Go to
// them, so that a panic or an endless loop fails a step like any other mistake.
package grader

import (
	"errors"
	"time"

	"robotworld/engine"
	"robotworld/engine/arena"
	"robotworld/engine/exercises"
)

// UsualAddress is where "go run . serve" shows the student's page.
const UsualAddress = "http://127.0.0.1:" + UsualPort + "/"

// UsualPort is the lab's own, so that its links do not lead to a tutorial's page that is still being served.
const UsualPort = "8082"

// patience is how long a student's code may think about one turn.
const patience = 5 * time.Second

// Exercise is one of the three, with somebody's code in it.
type Exercise struct {
	Name    string // of its folder too
	Steps   []Step
	Measure string // what its score counts

	playForScore func() ([]arena.Result, error)
}

// Step is one thing that an exercise asks for.
type Step struct {
	Name string

	tip   string // how to get there, without giving the answer
	check func() error
}

// Grade returns nil if the step is passed. Otherwise the error says what went
// wrong and what to try, with a link to the game that shows it.
func (s Step) Grade() error {
	err := s.check()
	failure, failed := errors.AsType[*exercises.Failure](err)
	if !failed {
		return err
	}
	report := failure.Message
	switch {
	case failure.Fault != nil: // a tip on playing better would mislead if the code has not played at all
	case failure.Mistake == "rook": // it comes up in several steps
		report += "\nTip: " + failure.Rule
	default:
		report += "\nTip: " + s.tip
	}
	if failure.Link != "" {
		report += "\nWith \"go run . serve\" running, see it at " + UsualAddress + "#" + failure.Link
	}
	return errors.New(report)
}

// faultOf is for Go code that has panicked or hung.
func faultOf(err error) *exercises.Fault {
	return &exercises.Fault{Cause: exercises.Exception, Advice: engine.Sentence(err.Error())}
}
