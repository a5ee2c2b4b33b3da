package python_test

import (
	"fmt"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/game"
	"robotworld/web/python/pythontest"
)

// loading is a grader that is content with any file that loads.
type loading struct{}

func (g loading) Deal(string, engine.Pace) (exercises.Test, error) {
	return func(p *exercises.Program, _ exercises.Standard) (string, error) { return "", g.Run(p, "") }, nil
}

func (loading) Run(p *exercises.Program, _ exercises.Case) error {
	_, err := exercises.Ask[any, any](p, nil)
	return err
}

var anyFile = exercises.Exercise{
	File:   &exercises.File{Name: "mine.py"},
	Budget: exercises.Budget{Question: 50_000, Check: 100_000},
	Grader: loading{},
}

// blamed returns the number of the line that ends in "#!", or 0.
func blamed(code string) int {
	before, _, found := strings.Cut(code, "#!")
	if !found {
		return 0
	}
	return strings.Count(before, "\n") + 1
}

func checkAll(t *testing.T, result exercises.Result, wordsByCode map[string]string) {
	t.Helper()
	python := pythontest.Start(t)
	for code, words := range wordsByCode {
		got := python.Check(anyFile, code, "")
		if got.Result != result || !strings.Contains(got.Message, words) || got.Fault.Line != blamed(code) {
			t.Errorf("%s\ngot %s, %+v\nwant %s at line %d: %s", code, got.Result, got.Fault, result, blamed(code), words)
		}
		if next := python.Check(anyFile, "print(6 * 7)", ""); next.Result != exercises.Passed || next.Output != "42\n" {
			t.Errorf("%s\nspoils the next check: %+v", code, next)
		}
	}
}

func TestCodeThatCannotBeReadIsExplained(t *testing.T) {
	checkAll(t, exercises.Crashed, map[string]string{
		"x = 1\nif x == 1 #!\n    pass":            "needs a colon",
		"x = 1\nif x = 1: #!\n    pass":            "write `==`",
		"if 1:\n    pass\nelse if 2: #!\n    pass": "`elif`",
		"if 1 && 2: #!\n    pass":                  "`and`",
		"n = 1\nn++ #!":                            "`n += 1`",
		"def f():\nreturn 1 #!":                    "indented further",
		"a = 1\n  b = 2 #!":                        "Line it up",
		"if 1:\n    a = 1\n  b = 2 #!":             "not lined up",
		"a = [1, 2 #!\nb = 3":                      "`[` on this line is never closed",
		"a = (1, 2] #!":                            "`(` is closed with a `]`",
		"a = f(1)) #!":                             "`)` too many",
		"a = 'won #!":                              "closing quote",
		"a = f'{}' #!":                             "Before Python 3.12",
		"print 'hi' #!":                            "needs brackets",
		"a = 1\nreturn a #!":                       "outside any function",
		"break #!":                                 "outside any loop",
		"```python #!\na = 1\n```":                 "backquotes",
		">>> a = 1 #!":                             "prompt",
		"a = 2 × 3 #!":                             "U+00D7",
		"a = “fine”\nb = 'it’s fine'\nif a == b #!\n    pass": "needs a colon",
	})
}

func TestExceptionsAreExplained(t *testing.T) {
	const game = "class Game:\n    def __init__(self):\n        self.width = 3\n"
	checkAll(t, exercises.Crashed, map[string]string{
		"width = 1\nprint(widht) #!": "Did you mean `width`?",
		"a = true #!":                "`True`",
		"random.choice([1]) #!":      "`import random`",
		game + "    def f(self):\n        return width #!\nGame().f()":       "`self.width`",
		game + "    def f(self):\n        return self.widht #!\nGame().f()":  "Did you mean `width`?",
		game + "    def f(self):\n        return self.robots #!\nGame().f()": "set `self.robots` in `__init__`",
		game + "    def f(x):\n        pass\nGame().f(1) #!":                 "`self` its first",
		"class A:\n    def _init_(self, x):\n        pass\nA(1) #!":          "two underscores",
		"n = 0\ndef f():\n    n += 1 #!\nf()":                                "before this function",
		"rows = ['..']\nrows[0][1] = '@' #!":                                 "cannot be changed",
		"rows = ['..']\nrows[1][0] #!":                                       "`rows[y][x]`",
		"rows = ['..']\nrows[1 / 2] #!":                                      "`float`",
		"{[1, 2]} #!":                                                        "Use a tuple",
		"{}['R'] #!":                                                         "`'R'` is not in",
		"a = [2, 1].sort()\na[0] #!":                                         "`None`",
		"a = None\na.x #!":                                                   "before `.x` is `None`",
		"[].push(1) #!":                                                      "`list` has nothing called `push`",
		"'a' + 1 #!":                                                         "different kinds",
		"x, y = 1, 2, 3 #!":                                                  "as many values",
		"for n in 3: #!\n    pass":                                           "`range",
		"a = {1}\nfor n in a: #!\n    a.add(n + 1)":                          "copy",
		"[].append(1, 2) #!":                                                 "`append((x, y))`",
		"(1, 2).x #!":                                                        "`x, y = square`",
		"legal = True\nlegal() #!":                                           "Leave out the `()`",
		"choose = None\nchoose([]) #!":                                       "given `None` in its place",
		"[][0] #!":                                                           "or the list is empty",
		"def deal():\n    self.choose() #!\ndeal()":                          "leave `self.` out",
		"class A:\n    def f():\n        self.x #!\nA.f()":                   "first parameter",
		"def f(rows, choose):\n    pass\nf([]) #!":                           "none for `choose`",
		game + "Game()['width'] #!":                                          "Use a dot",
		"1 // 0 #!":                                                          "divides by zero",
		"[].pop() #!":                                                        "empty",
		"raise NotImplementedError('Begin here.') #!":                        "Begin here.",
		"class E(Exception):\n    def __str__(self):\n        1 / 0\nraise E #!": "stopped with an error",
	})
}

func TestWhatTheWorkshopLacksGetsAPlainMessage(t *testing.T) {
	checkAll(t, exercises.Crashed, map[string]string{
		"name = input('Who? ') #!":            "`input()` does not work here",
		"import sys\nsys.stdin.readline() #!": "`input()` does not work here",
		"import numpy as np #!":               "no module `numpy`",
		"open('board.txt') #!":                "no files",
		"import time\ntime.time() #!":         "no clock",
		"exit() #!":                           "ends the whole program",
		"import sys\nsys.exit(0) #!":          "ends the whole program",

		"def f():\n    pass\nwhile input(): #!\n    f()": "began on line 3, which is outside your classes",
		"def f():\n    1 / 0 #!\nf()":                    "mend it or delete it",
	})
}

func TestLimitsStopTheCodeAndCannotBeCaught(t *testing.T) {
	const steps = "too many steps"
	checkAll(t, exercises.Stopped, map[string]string{
		"while True: #!\n    pass": steps,
		"def f():\n    for n in range(9):\n        pass\nwhile 1: #!\n    f()":        steps,
		"for n in range(9):\n    while True: #!\n        pass":                        steps,
		"try:\n    while True: #!\n        pass\nexcept:\n    pass":                   steps,
		"while 1: #!\n    try:\n        [0 for n in 'ab']\n    except:\n        pass": steps,
		"import itertools\nsum(n for n in itertools.count()) #!":                      steps,
		"any(iter(lambda: 0, 1)) #!":                                                  steps,
		"def f():\n    return f() #!\nf()":                                            "too deep",
		"while True:\n    print('again' * 9) #!":                                      "printed too much",
		"try:\n    print('x' * 10**6) #!\nexcept:\n    pass":                          "printed too much",
		"a = [0] * 2**60 #!":                                                          "memory",
	})
}

func TestTheCountOfStepsCannotBeSwitchedOffByName(t *testing.T) {
	const (
		steps = "too many steps"
		loop  = "\nfor n in range(60_000): #!\n    pass"
	)
	checkAll(t, exercises.Stopped, map[string]string{
		"__builtins__['<step>'] = globals()['<step>'] = lambda: 1" + loop:                        steps,
		"__builtins__.update({k: int for k in __builtins__ if not k.isidentifier()})" + loop:     steps,
		"exec('for n in range(60_000): pass', {}) #!":                                            steps,
		"eval(' [n for n in range(60_000)]') #!":                                                 steps,
		"import builtins as b\nb.exec(b.compile('for n in range(60_000): pass', '', 'exec')) #!": steps,
	})
	const honest = "def f(n):\n    return eval('n + m')\nexec('m = 2')\nprint(f(1))"
	if got := pythontest.Start(t).Check(anyFile, honest, ""); got.Output != "3\n" {
		t.Errorf("got %+v, %+v", got, got.Fault)
	}
}

func TestCodeWorksAsBeginnersPasteAndSaveIt(t *testing.T) {
	const clean = "def f(n):\n    if n > -1:\n        return \"a\" + 'b'\nprint(f(0))\n"
	python := pythontest.Start(t)
	for name, code := range map[string]string{
		"tabs":                  strings.ReplaceAll(clean, "    ", "\t"),
		"tabs and spaces":       strings.Replace(clean, "        ", "\t\t", 1),
		"no-break spaces":       strings.ReplaceAll(clean, " ", "\u00a0"),
		"spaces of no width":    strings.ReplaceAll(clean, "(", "\u200b("),
		"curly quotes":          strings.NewReplacer(`"a"`, "“a”", "'b'", "‘b’").Replace(clean),
		"a long minus":          strings.ReplaceAll(clean, "-", "–"),
		"Windows":               "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"an old Mac":            strings.ReplaceAll(clean, "\n", "\r"),
		"indented as a whole":   "    " + strings.ReplaceAll(clean, "\n", "\n    "),
		"a line for its coding": "# coding: cp1252\n# é\n" + clean,
		"a pause":               clean + "import time\ntime.sleep(600)\n",
	} {
		if got := python.Check(anyFile, code, ""); got.Result != exercises.Passed || got.Output != "ab\n" {
			t.Errorf("%s: %+v, %+v", name, got, got.Fault)
		}
	}
	if got := python.Check(anyFile, "print('“it’s\u00a0so”')", "").Output; got != "“it’s\u00a0so”\n" {
		t.Errorf("a string of a sound file has become %q", got)
	}
}

func TestTrialCodeRunsOrIsSaidToBeSkipped(t *testing.T) {
	python := pythontest.Start(t)
	for trial, want := range map[string]string{
		"print(f())": "1\n",
		"if __name__ == '__main__':\n    input()": "on line 3 does not run in the workshop.)\n",
	} {
		got := python.Check(anyFile, "def f():\n    return 1\n"+trial, "")
		if got.Result != exercises.Passed || !strings.HasSuffix(got.Output, want) {
			t.Errorf("%s: %+v, %+v", trial, got, got.Fault)
		}
	}
}

func TestTheStartingCodesTrialRunsWithOnlyItsHashSignsRemoved(t *testing.T) {
	step := game.Course().Steps[0]
	code := strings.NewReplacer("#game", "game", "#print", "print").Replace(step.File.Start)
	if got := pythontest.Start(t).Check(step, code, ""); got.Result != exercises.Failed || got.Output != "[]\n" {
		t.Errorf("got %+v, %+v", got, got.Fault)
	}
}

func TestAMethodThatCannotBeCalledIsFound(t *testing.T) {
	const start = "class Game:\n    status = lambda _: 'playing'\n    def __init__(self, rows, choose):\n"
	python := pythontest.Start(t)
	for code, words := range map[string]string{
		start + "        self.rows = rows #!\n    def rows(self):\n        self.rows = []": "hides the method",
		start + "        def rows(self): #!\n            pass":                             "inside `Game.__init__`",
	} {
		got := python.Check(game.Course().Steps[0], code, "")
		if !strings.Contains(got.Message, words) || got.Fault.Line != blamed(code) {
			t.Errorf("%s\ngot %+v, want line %d: %s", code, got.Fault, blamed(code), words)
		}
	}
}

func TestTheUsualModulesWorkTheSameEveryTime(t *testing.T) {
	const code = `
from __future__ import annotations
import abc, collections, dataclasses, enum, heapq, random

class Kind(enum.Enum):
    ROBOT = "R"

@dataclasses.dataclass(frozen=True, order=True)
class Piece(abc.ABC):
    "A piece."
    x: int

    def describe(self):
        "Only a docstring."

print(heapq.nsmallest(1, collections.deque([Piece(2), Piece(1)])), Kind("R"), Piece.describe.__doc__)
print(random.random(), {"robot", "scrap", "portal", "wall"})
`
	first := pythontest.Start(t).Check(anyFile, code, "")
	second := pythontest.Start(t).Check(anyFile, code, "")
	if !strings.HasPrefix(first.Output, "[Piece(x=1)] Kind.ROBOT Only a docstring.\n") || first.Output != second.Output {
		t.Errorf("got %+v and %q", first, second.Output)
	}
}

func TestATypeHintMayNameALaterClassAsOnThePage(t *testing.T) {
	const code = `
from dataclasses import InitVar, dataclass, fields
from typing import ClassVar, NamedTuple

@dataclass
class Thing:
    square: Square
    hp: InitVar[int] = 8
    kind: ClassVar[str] = "thing"

    def damaged(self, points: int) -> Thing:
        return self

class Square(NamedTuple):
    x: int
    before: Square | None = None

print(Thing(Square(1)).damaged(2), len(fields(Thing)))
`
	const want = "Thing(square=Square(x=1, before=None)) 1\n"
	if got := pythontest.Start(t).Check(anyFile, code, ""); got.Result != exercises.Passed || got.Output != want {
		t.Errorf("got %+v, %+v", got, got.Fault)
	}
}

func TestAFileCanImportAnotherOfTheStudents(t *testing.T) {
	attempt := pythontest.Start(t).Attempt(anyFile, "from other import f\nf()")
	attempt.Files["other.py"] = "def f():\n\n    while True:\n        pass"
	got, err := anyFile.Check(attempt, "")
	if err != nil || got.Result != exercises.Stopped || got.Fault.File != "other.py" || got.Fault.Line != 3 {
		t.Errorf("got %+v, %v", got.Fault, err)
	}
}

func TestARunIsRecordedLineByLine(t *testing.T) {
	const code = `import enum
class Pile:
    def __repr__(self):
        raise ValueError("looking must run no code")
    def add(self, n):
        self.size = (n,)
        return {n: [self]}
for n in "é":
    print(n)
    Pile().add(n)
`
	recording := pythontest.Start(t).Run(anyFile, code, exercises.Example)
	var got []string
	for _, m := range recording.Moments {
		got = append(got, fmt.Sprintf("%d %s %v %q %s", m.Line, m.Function, m.Variables, recording.OutputAt(m), m.Returned))
	}
	const want = `8  [] "" |9  [[n 'é']] "" |10  [[n 'é']] "é\n" |6 add [[n 'é']] "é\n" |` +
		`7 add [[n 'é'] [self.size ('é',)]] "é\n" |` +
		`7 add [[n 'é'] [self.size ('é',)]] "é\n" {'é': [Pile(size=…)]}|8  [[n 'é']] "é\n" `
	if strings.Join(got, "|") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestALongRecordingSaysThatItIsCut(t *testing.T) {
	recording := pythontest.Start(t).Run(anyFile, "while True:\n    pass", exercises.Example)
	if last := recording.Moments[len(recording.Moments)-1]; !last.Cut || recording.Verdict.Result != exercises.Stopped {
		t.Errorf("it ends with %+v and %s", last, recording.Verdict.Result)
	}
}
