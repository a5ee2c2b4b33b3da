package checker_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"robotworld/app/classroom/coursetest"
	"robotworld/app/internal/pagetest"
	"robotworld/app/internal/sandbox"
	"robotworld/engine/exercises"
	"robotworld/web/python"
)

var (
	twoSteps = coursetest.Steps("robotwars-1", "robotwars-2")

	wholeGame = modelAnswer("game", "sets")
	firstStep = modelAnswer("game", "step1")
	wrongGame = strings.Replace(firstStep, "return True", "return False", 1)
)

func modelAnswer(course, name string) string {
	text, err := os.ReadFile("../../../../engine/exercises/" + course + "/testdata/" + name + ".py")
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Comments that make a program act as if the browser's clock had ended it: as it loads, or at its first question.
const (
	slowToLoad   = "# slow to load\n"
	slowToAnswer = "# slow to answer\n"
)

// pythons lends interpreters to boxes, since starting one for each would make the tests slow.
type pythons struct {
	t        *testing.T
	idle     []*python.Process
	timeouts int
}

func (p *pythons) lend() pagetest.Interpreter {
	if last := len(p.idle) - 1; last >= 0 {
		defer func() { p.idle = p.idle[:last] }()
		return &lent{from: p, process: p.idle[last]}
	}
	process, err := python.Start()
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(process.Close)
	return &lent{from: p, process: process}
}

type lent struct {
	from    *pythons
	process *python.Process
	isSlow  bool
}

func (l *lent) Exchange(request []byte) ([]byte, error) {
	has := func(comment string) bool { return bytes.Contains(request, []byte(strings.TrimSpace(comment))) }
	if l.isSlow || has(slowToLoad) {
		l.from.timeouts++
		return nil, sandbox.EndedError(exercises.OutOfTime)
	}
	l.isSlow = has(slowToAnswer)
	return l.process.Exchange(request)
}

func (l *lent) Close() { l.from.idle = append(l.from.idle, l.process) }

// open shows Check results in a browser whose boxes borrow from p.
func (p *pythons) open(set string) *pagetest.Tab {
	tab := open(p.t, set)
	tab.Browser.StartPython = p.lend
	return tab
}
