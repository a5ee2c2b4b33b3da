// Package coderun runs the code that students have handed in, on the hidden cases of its tasks.
package coderun

import (
	"maps"
	"slices"

	"robotworld/engine/exercises"
)

// Code is a student's program for one task, and what came of running it.
type Code struct {
	Exercise   exercises.Exercise
	Files      map[string]string // the exercise's file and its imports, by name
	Verdict    exercises.Verdict // on the hidden cases; its Result is "" until the code has run
	Problem    error             // why it could not be run, which is not the student's fault
	OnlyHidden bool              // it has failed, but passes the workshop's own cases

	cases *Cases
}

// Source returns the text of the exercise's own file.
func (c *Code) Source() string { return c.Files[c.Exercise.File.Name] }

// HasFailed reports whether there is code, and it is to blame for not passing.
func (c *Code) HasFailed() bool {
	return c != nil && c.Verdict.Result != "" && !c.Passed() && !c.IsUndecided()
}

// Passed reports whether the code has passed the hidden cases.
func (c *Code) Passed() bool { return c.Verdict.Result == exercises.Passed }

// IsOutOfTime reports whether the clock has ended the code, and not the count of its steps.
func (c *Code) IsOutOfTime() bool { return c.hasFault(exercises.OutOfTime) }

func (c *Code) hasFault(causes ...exercises.Cause) bool {
	return c.Verdict.Fault != nil && slices.Contains(causes, c.Verdict.Fault.Cause)
}

// IsUndecided reports whether the code has neither passed nor been shown to be wrong.
func (c *Code) IsUndecided() bool { return c.Problem != nil || c.IsOutOfTime() }

// Text tells what came of the code, in a few words.
func (c *Code) Text() string {
	switch {
	case c.IsOutOfTime():
		return "out of time"
	case c.Verdict.Result == "":
		return "not run"
	default:
		return string(c.Verdict.Result)
	}
}

func (c *Code) hasOtherFiles(other *Code) bool { return !maps.Equal(c.Files, other.Files) }
