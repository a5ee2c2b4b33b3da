package game

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/web/python/pythontest"
)

// isSample is false if more secrets have been asked for; see [pythontest.Secrets].
var isSample = len(pythontest.Secrets()) == 1

// secretsFor gives each program of the sample another secret.
func secretsFor(program int) []string {
	if isSample {
		return []string{fmt.Sprint("secret ", program)}
	}
	return pythontest.Secrets()
}

func (l lesson) step() exercises.Exercise { return Course().Steps[l-1] }

// changed makes a program of another, by pairs of an old text and a new one.
func changed(tb testing.TB, name string, pairs ...string) string {
	tb.Helper()
	code := pythontest.Answer(tb, name)
	for pair := range slices.Chunk(pairs, 2) {
		if strings.Count(code, pair[0]) != 1 {
			tb.Fatalf("%s must have %q once", name, pair[0])
		}
		code = strings.Replace(code, pair[0], pair[1], 1)
	}
	return code
}

type wrongProgram struct {
	lesson
	about, code string
	mistakes    []string
}

func wrongPrograms(t *testing.T) (programs []wrongProgram) {
	t.Helper()
	text, err := os.ReadFile("testdata/wrong.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, paragraph := range strings.Split(strings.TrimSpace(string(text)), "\n\n")[1:] {
		lines := strings.Split(paragraph, "\n")
		heading, _, _ := strings.Cut(lines[0], ":")
		words := strings.Fields(heading)
		var pairs []string
		for _, line := range lines[1:] {
			pairs = append(pairs, strings.ReplaceAll(line[len("- "):], `\n`, "\n"))
		}
		number, _ := strconv.Atoi(words[0])
		code := changed(t, words[1], pairs...)
		programs = append(programs, wrongProgram{lesson(number), lines[0], code, strings.Split(words[2], ",")})
	}
	return programs
}

func TestRightProgramsPassEveryStep(t *testing.T) {
	python := pythontest.Start(t)
	for i, name := range []string{"sets", "letters", "pieces"} {
		code := pythontest.Answer(t, name)
		for j, step := range Course().Steps {
			for _, secret := range secretsFor(i + j) {
				if got := python.Check(step, code, secret); got.Result != exercises.Passed {
					t.Fatalf("%s fails %s for %q: %s\n%s", name, step.ID, secret, got.Message, got.Case)
				}
			}
		}
	}
}

func TestAProgramForOneStepPassesThatAndIsToldWhereTheNextBegins(t *testing.T) {
	python := pythontest.Start(t)
	noPursuit := []string{`in find(board, "R"):`, "in []:"}
	for i, c := range []struct {
		knows      lesson
		code, next string
	}{
		{0, File.Start, "no-rows"},
		{moving, pythontest.Answer(t, "step1"), "first-board"},
		{portals, changed(t, "step4", noPursuit...) + "def deal(*_): return []", "no-deal"},
		{dealing, changed(t, "step4", noPursuit...), "robots-not-moved"},
		{pursuit, pythontest.Answer(t, "step4"), "ran-into-scrap"},
	} {
		for _, secret := range secretsFor(i) {
			for l := moving; l <= c.knows; l++ {
				if got := python.Check(l.step(), c.code, secret); got.Result != exercises.Passed {
					t.Fatalf("the program for step %d fails step %d: %s\n%s", c.knows, l, got.Message, got.Case)
				}
			}
			if got := python.Check((c.knows + 1).step(), c.code, secret); got.Mistake != c.next {
				t.Fatalf("the program for step %d is told %s: %s", c.knows, got.Mistake, got.Message)
			}
		}
	}
}

// ownCases returns the fixed cases that a step adds for a secret.
func (l lesson) ownCases(secret string) (own []script) {
	dice := engine.NewDice(exercises.Seed(secret, l.step().ID))
	for earlier := moving; earlier <= l; earlier++ {
		own = earlier.fixedCases(&dice)
	}
	return own
}

// The fixed cases of its own lesson must be enough to catch a mistake, so that nothing is left to luck.
func TestWrongProgramsFailTheStepThatTeachesTheirRule(t *testing.T) {
	python := pythontest.Start(t)
	programs := wrongPrograms(t)
	caughtAt := make([]int, len(programs)) // where to look first, which saves most of the time
	for _, secret := range secretsFor(0) {
		cases := map[lesson][]script{}
		for l := moving; l <= twoPlayers; l++ {
			cases[l] = l.ownCases(secret)
		}
		for i, wrong := range programs {
			step := wrong.step()
			caught, at := firstCatch(step.Program(python.Attempt(step, wrong.code)), cases[wrong.lesson], caughtAt[i])
			if !caught {
				t.Fatalf("%s\npasses for %q", wrong.about, secret)
			}
			caughtAt[i] = at
		}
	}
}

// firstCatch asks about a few scripts at a time, going round from one of those batches.
func firstCatch(p *exercises.Program, scripts []script, first int) (caught bool, batch int) {
	batches := slices.Collect(slices.Chunk(scripts, 4))
	for i := range batches {
		batch = (first + i) % len(batches)
		if found, _ := firstSlip(p, batches[batch]); found != nil {
			return true, batch
		}
	}
	return false, 0
}

func TestEachMistakeIsNamedAndShownSmall(t *testing.T) {
	const oneIn = 5
	python := pythontest.Start(t)
	for i, wrong := range wrongPrograms(t) {
		if isSample && i%oneIn != 0 {
			continue
		}
		step := wrong.step()
		got := python.Check(step, wrong.code, exercises.WorkshopSecret)
		if !slices.Contains(wrong.mistakes, got.Mistake) {
			t.Errorf("%s\nis told %s in %q: %s", wrong.about, got.Mistake, got.Case, got.Message)
			continue
		}
		squares := got.Boards[0].Squares
		if squares.Width()*squares.Height() > 30 || got.Fault == nil && len(got.Boards) != 3 {
			t.Errorf("%s\nis shown on %d boards as %q", wrong.about, len(got.Boards), got.Case)
		}
		if again := python.Run(step, wrong.code, got.Case).Verdict; again.Mistake != got.Mistake {
			t.Errorf("%s\nis told %q when its case %q is run again", wrong.about, again.Mistake, got.Case)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	python := pythontest.Start(b)
	for _, l := range []lesson{moving, crashes, twoPlayers} {
		b.Run(l.step().ID, func(b *testing.B) {
			for b.Loop() {
				python.Check(l.step(), pythontest.Answer(b, "sets"), exercises.WorkshopSecret)
			}
		})
	}
}
