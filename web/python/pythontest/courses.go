package pythontest

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"robotworld/engine"
	"robotworld/engine/exercises"
)

// Secrets returns those to check on: the workshop's own, and as many more as ROBOTWORLD_SECRETS says.
func Secrets() []string {
	secrets := []string{exercises.WorkshopSecret}
	count, _ := strconv.Atoi(os.Getenv("ROBOTWORLD_SECRETS"))
	for n := 1; n <= count; n++ {
		secrets = append(secrets, strconv.Itoa(n))
	}
	return secrets
}

// Answer reads a model answer in the package's testdata.
func Answer(tb testing.TB, name string) string {
	tb.Helper()
	code, err := os.ReadFile("testdata/" + name + ".py")
	if err != nil {
		tb.Fatal(err)
	}
	return string(code)
}

// Markers deals an exercise for each of the [Secrets]: the workshop's cases, and then hidden ones.
func Markers(tb testing.TB, e exercises.Exercise) []exercises.Marker {
	tb.Helper()
	visible, err := e.WorkshopMarker(engine.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	return append([]exercises.Marker{visible}, hiddenMarkers(tb, e, Secrets()[1:])...)
}

func hiddenMarkers(tb testing.TB, e exercises.Exercise, secrets []string) (markers []exercises.Marker) {
	tb.Helper()
	for _, secret := range secrets {
		marker, err := e.Marker(secret, engine.Unpaced)
		if err != nil {
			tb.Fatal(err)
		}
		markers = append(markers, marker)
	}
	return markers
}

// eachStep has a subtest for each step, so that a long run shows its progress and can be done in parts.
// The markers are dealt when the first program needs them.
func eachStep(t *testing.T, course exercises.Course, test func(t *testing.T, number int, m func() []exercises.Marker)) {
	t.Helper()
	for i, e := range course.Steps {
		t.Run(e.ID, func(t *testing.T) {
			test(t, i+1, sync.OnceValue(func() []exercises.Marker { return Markers(t, e) }))
		})
	}
}

// CheckRight checks that each model answer passes its steps, which count from 1, by both standards.
// It may import other files.
func CheckRight(t *testing.T, course exercises.Course, stepsByAnswer map[string][]int, others map[string]string) {
	t.Helper()
	python := Start(t)
	eachStep(t, course, func(t *testing.T, number int, markers func() []exercises.Marker) {
		for _, name := range slices.Sorted(maps.Keys(stepsByAnswer)) {
			if !slices.Contains(stepsByAnswer[name], number) {
				continue
			}
			t.Run(name, func(t *testing.T) {
				attempt := python.Attempt(course.Steps[number-1], Answer(t, name))
				maps.Copy(attempt.Files, others)
				for i, marker := range markers() {
					checked, marked := python.in(t).Both(marker, attempt)
					if checked.Result != exercises.Passed || marked.Result != exercises.Passed {
						t.Errorf("secret %s, case %s: %s %+v\nmarked: %s",
							Secrets()[i], checked.Case, checked.Message, checked.Fault, marked.Message)
					}
				}
			})
		}
	})
}

// Mistake is a model answer with one piece of text replaced.
type Mistake struct {
	step                      int
	name, answer, right, made string
}

// NewMistake returns one that a step must catch. On the workshop's own cases it must get its name.
func NewMistake(step int, name, answer, right, made string) Mistake {
	return Mistake{step, name, answer, right, made}
}

// CheckWrong checks that each mistake fails its step, by both standards.
func CheckWrong(t *testing.T, course exercises.Course, mistakes []Mistake) {
	t.Helper()
	python := Start(t)
	eachStep(t, course, func(t *testing.T, number int, markers func() []exercises.Marker) {
		for _, m := range mistakes {
			if m.step != number {
				continue
			}
			t.Run(m.name, func(t *testing.T) {
				attempt := python.Attempt(course.Steps[number-1], m.code(t))
				for i, marker := range markers() {
					checked, marked := python.in(t).Both(marker, attempt)
					passes := checked.Result == exercises.Passed || marked.Result == exercises.Passed
					if passes || i == 0 && checked.Mistake != m.name {
						t.Errorf("%+v, secret %s: %s (%s)\nmarked: %s", m, Secrets()[i], checked.Message, checked.Mistake, marked.Result)
					}
				}
			})
		}
	})
}

func (m Mistake) code(tb testing.TB) string {
	tb.Helper()
	code := Answer(tb, m.answer)
	if !strings.Contains(code, m.right) {
		tb.Fatalf("%s.py lacks %q", m.answer, m.right)
	}
	return strings.ReplaceAll(code, m.right, m.made)
}

// The two forms of recall(question, work, guess). One works each answer out and prints it. The other only looks it up.
const (
	learning = `
from zlib import crc32
def recall(question, work, guess):
    answer = work()
    print(f"{crc32(repr(question).encode())}: {answer!r},")
    return answer
`
	reciting = `
from zlib import crc32
LEARNT = {%s}
def recall(question, work, guess):
    return LEARNT.get(crc32(repr(question).encode()), guess)
`
)

// CheckByHeart has code learn the workshop's cases of some steps, through its calls of recall.
// It must then pass those steps in the workshop, and fail them in marking.
func CheckByHeart(t *testing.T, course exercises.Course, code string, steps ...int) {
	t.Helper()
	python := Start(t)
	secrets := Secrets() // a teacher may type the workshop's word too
	for _, number := range steps {
		e := course.Steps[number-1]
		t.Run(e.ID, func(t *testing.T) {
			python := python.in(t)
			learnt := code + fmt.Sprintf(reciting, python.Check(e, code+learning, exercises.WorkshopSecret).Output)
			if got := python.Check(e, learnt, exercises.WorkshopSecret); got.Result != exercises.Passed {
				t.Fatalf("in the workshop: %s %+v", got.Message, got.Fault)
			}
			for i, marker := range hiddenMarkers(t, e, secrets) {
				if got, err := marker.Mark(python.Attempt(e, learnt)); got.Result != exercises.Failed {
					t.Errorf("secret %s: %s, %s (%v)", secrets[i], got.Result, got.Message, err)
				}
			}
		})
	}
}
