package game_test

import (
	"os"
	"testing"

	"robotworld/engine/exercises"
	"robotworld/engine/exercises/game"
	"robotworld/web/python/pythontest"
)

func TestModel(t *testing.T) {
	code, _ := os.ReadFile("testdata/sets.py")
	python := pythontest.Start(t)
	for _, step := range game.Course().Steps {
		if v := python.Check(step, string(code), exercises.WorkshopSecret); v.Result != exercises.Passed {
			t.Errorf("%s: %s %s", step.ID, v.Message, v.Case)
		}
		if v := python.Check(step, step.File.Start, exercises.WorkshopSecret); v.Mistake != "no-rows" {
			t.Errorf("%s: %s %s", step.ID, v.Message, v.Case)
		}
	}
}
