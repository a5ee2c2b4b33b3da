package courses

import (
	"strings"
	"testing"

	"robotworld/engine/exercises"
	"robotworld/engine/exercises/creatures"
	"robotworld/web/python/pythontest"
)

func eachStep(visit func(exercises.Exercise)) {
	for _, course := range All() {
		for _, step := range course.Steps {
			visit(step)
		}
	}
}

func TestEveryStepHasAShortTextAPictureAndHints(t *testing.T) {
	eachStep(func(e exercises.Exercise) {
		words := len(strings.Fields(e.Text))
		if words == 0 || words >= 150 || len(e.Picture) == 0 || len(e.Hints) == 0 {
			t.Errorf("%s has %d words, %d pictures and %d hints", e.ID, words, len(e.Picture), len(e.Hints))
		}
		for _, text := range append(e.Hints, e.Text) {
			if strings.Count(text, "`")%2 != 0 {
				t.Errorf("%s leaves code open in %q", e.ID, text)
			}
		}
		if found, _, _ := Find(e.ID); found.Title != e.Title {
			t.Errorf("%s finds %q, and not %q", e.ID, found.Title, e.Title)
		}
	})
}

func TestTheStartingCodeRunsAndFails(t *testing.T) {
	python := pythontest.Start(t)
	eachStep(func(e exercises.Exercise) {
		if got := python.Check(e, e.File.Start, exercises.WorkshopSecret); got.Result != exercises.Failed {
			t.Errorf("%s: %s, %s", e.ID, got.Result, got.Message)
		}
	})
}

func TestAnErrorInTheFileIsLaidToNoCase(t *testing.T) {
	python := pythontest.Start(t)
	eachStep(func(e exercises.Exercise) {
		got := python.Check(e, "\nif True\n", exercises.WorkshopSecret)
		if got.Result != exercises.Crashed || got.Fault.Line != 2 || got.Boards != nil || got.Link != "" {
			t.Errorf("%s: %+v", e.ID, got)
		}
	})
}

func TestACaseIsOpenedWithNoProgram(t *testing.T) {
	eachStep(func(e exercises.Exercise) {
		if e.File == creatures.ThingFile {
			return // any text is a case, and its board is the student's own
		}
		if boards, err := e.StartOf(exercises.Example); len(boards) != 1 || err != nil {
			t.Errorf("%s begins with %d boards (%v)", e.ID, len(boards), err)
		}
		for _, c := range []exercises.Case{"nonsense", "-1", "6.6.6.6", "@/.. 1,0", "deal 1,1 0,0,0,0,0,0,0"} {
			if _, err := e.StartOf(c); err == nil {
				t.Errorf("%s opens the case %q", e.ID, c)
			}
		}
	})
}
