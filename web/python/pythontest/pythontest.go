// Package pythontest runs students' programs in tests, with this machine's Python.
package pythontest

import (
	"testing"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/web/python"
)

// Python is one interpreter, which is quicker than a new one for each check.
type Python struct {
	tb      testing.TB
	process *python.Process
}

// Start starts an interpreter that ends with the test.
func Start(tb testing.TB) Python {
	tb.Helper()
	process, err := python.Start()
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(process.Close)
	return Python{tb, process}
}

// in returns the same interpreter for a subtest.
func (p Python) in(tb testing.TB) Python {
	tb.Helper()
	return Python{tb, p.process}
}

// Attempt returns code as the only file of an exercise.
func (p Python) Attempt(e exercises.Exercise, code string) exercises.Attempt {
	return exercises.Attempt{Files: map[string]string{e.File.Name: code}, Channel: p.process, Pace: engine.Unpaced}
}

// Check grades code on the cases of a secret.
func (p Python) Check(e exercises.Exercise, code, secret string) exercises.Verdict {
	p.tb.Helper()
	verdict, err := e.Check(p.Attempt(e, code), secret)
	if err != nil {
		p.tb.Fatalf("%s: %v", e.ID, err)
	}
	return verdict
}

// Run plays one case.
func (p Python) Run(e exercises.Exercise, code string, c exercises.Case) exercises.Recording {
	p.tb.Helper()
	recording, err := e.Run(p.Attempt(e, code), c)
	if err != nil {
		p.tb.Fatalf("%s: %v", e.ID, err)
	}
	return recording
}
