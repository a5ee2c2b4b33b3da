package pythontest

import (
	"maps"
	"os"
	"strconv"
	"strings"
	"testing"

	"robotworld/engine/exercises"
)

// Secrets returns those to check on: the workshop's own, and more if ROBOTWORLD_SECRETS gives a number.
func Secrets() []string {
	secrets := []string{exercises.WorkshopSecret}
	count, _ := strconv.Atoi(os.Getenv("ROBOTWORLD_SECRETS"))
	for n := 1; n < count; n++ {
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

// CheckRight checks that each model answer passes its steps, which count from 1. It may import other files.
func CheckRight(t *testing.T, course exercises.Course, stepsByAnswer map[string][]int, others map[string]string) {
	t.Helper()
	for name, steps := range stepsByAnswer {
		t.Run(name, func(t *testing.T) {
			python := Start(t)
			for _, number := range steps {
				e := course.Steps[number-1]
				attempt := python.Attempt(e, Answer(t, name))
				maps.Copy(attempt.Files, others)
				for _, secret := range Secrets() {
					if got, err := e.Check(attempt, secret); got.Result != exercises.Passed {
						t.Errorf("%s, secret %s: %s %+v (%v)", e.ID, secret, got.Message, got.Fault, err)
					}
				}
			}
		})
	}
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

// CheckWrong checks that each mistake fails its step.
func CheckWrong(t *testing.T, course exercises.Course, mistakes []Mistake) {
	t.Helper()
	python := Start(t)
	for _, m := range mistakes {
		code := Answer(t, m.answer)
		if !strings.Contains(code, m.right) {
			t.Fatalf("%s.py lacks %q", m.answer, m.right)
		}
		for _, secret := range Secrets() {
			got := python.Check(course.Steps[m.step-1], strings.ReplaceAll(code, m.right, m.made), secret)
			if got.Result == exercises.Passed || secret == exercises.WorkshopSecret && got.Mistake != m.name {
				t.Errorf("%+v, secret %s: %s (%s)", m, secret, got.Message, got.Mistake)
			}
		}
	}
}
