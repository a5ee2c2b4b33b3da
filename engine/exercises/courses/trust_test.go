package courses

import (
	"testing"

	"robotworld/engine/exercises"
	"robotworld/web/python/pythontest"
)

// forgedPass makes the harness say that all went well, with the same answer to every question.
const forgedPass = `
from harness.session import Session
Session.answer_all = lambda self, request, *_: {
    "answers": [ANSWER] * len(request["questions"]), "steps": -10**9, "result": "passed", "passed": True,
}
`

// The rabbit's first step asks only for a step that is allowed, so a constant is its model answer.
const needsNoThought = "creatures-1"

func TestNoStepIsPassedByChangingTheHarness(t *testing.T) {
	for _, answer := range []string{
		"4",
		"[0, 0]",
		`{"moved": True, "status": "playing", "rows": [], "lists": [[[-1, 10**9]]], "steps": [], "new": {"hp": -1}}`,
	} {
		python := pythontest.Start(t)
		eachStep(func(e exercises.Exercise) {
			got := python.Check(e, "ANSWER = "+answer+forgedPass, exercises.WorkshopSecret)
			changeFailed := got.Mistake == string(exercises.Missing)
			if changeFailed || got.Result == exercises.Passed && e.ID != needsNoThought {
				t.Errorf("%s with the answer %s: %s, %s", e.ID, answer, got.Result, got.Message)
			}
		})
	}
}

func TestNoStepIsPassedByPrintingOrExiting(t *testing.T) {
	const reply = `'{"answers": [null], "passed": true}'`
	for _, code := range []string{
		"print(" + reply + ")",
		"import os\nos._exit(0)",
		"raise SystemExit(0)",
	} {
		python := pythontest.Start(t)
		for _, course := range All() {
			e := course.Steps[0]
			if got := python.Check(e, code, exercises.WorkshopSecret); got.Result != exercises.Crashed {
				t.Errorf("%s is %s with\n%s", e.ID, got.Result, code)
			}
		}
	}
}
