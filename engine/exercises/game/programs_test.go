package game

import (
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
	all := []int{1, 2, 3, 4, 5, 6, 7, 8}
	pythontest.CheckRight(t, Course(), map[string][]int{"sets": all, "letters": all, "pieces": all}, nil)
}

func TestAGameThatHasLearntTheWorkshopByHeartFailsMarking(t *testing.T) {
	// It plays any moves on a board that it has seen, which is more than learning could give it.
	pythontest.CheckByHeart(t, Course(), pythontest.Answer(t, "sets")+`
class Game(Game):
    def __init__(self, rows, choose):
        self.is_known = recall(rows, lambda: True, False)
        super().__init__(rows, choose)

    def rows(self):
        return super().rows() if self.is_known else []
`, 1, 2, 3, 4, 5)
}

func TestAProgramForOneStepPassesThatAndIsToldWhereTheNextBegins(t *testing.T) {
	python := pythontest.Start(t)
	noPursuit := []string{`in find(board, "R"):`, "in []:"}
	var markers [][]exercises.Marker
	for l := moving; l <= crashes; l++ {
		markers = append(markers, pythontest.Markers(t, l.step()))
	}
	for _, c := range []struct {
		knows      lesson
		code, next string
	}{
		{0, File.Start, "no-rows"},
		{moving, pythontest.Answer(t, "step1"), "first-board"},
		{portals, changed(t, "step4", noPursuit...) + "def deal(*_): return []", "no-deal"},
		{dealing, changed(t, "step4", noPursuit...), "robots-not-moved"},
		{pursuit, pythontest.Answer(t, "step4"), "ran-into-scrap"},
	} {
		for l := moving; l <= c.knows+1; l++ {
			want := ""
			if l > c.knows {
				want = c.next
			}
			for _, marker := range markers[l-1] {
				checked, marked := python.Both(marker, python.Attempt(l.step(), c.code))
				if checked.Mistake != want || marked.Mistake != want {
					t.Fatalf("in step %d the program for step %d is told %q and %q", l, c.knows, checked.Message, marked.Message)
				}
			}
		}
	}
}

// ownCases returns the fixed cases that a step adds for a secret: the workshop's, or else a teacher's.
func (l lesson) ownCases(secret string) []script {
	seed := exercises.HiddenSeed(secret, l.step().ID)
	if secret == exercises.WorkshopSecret {
		seed = exercises.Seed(secret, l.step().ID)
	}
	var first, end int
	for taught := moving; taught <= l; taught++ {
		first = end
		end += len(taught.fixedCases(func() *engine.Dice { return exercises.CaseDice("", 0) }))
	}
	return l.cases(seed)[first:end]
}

// The fixed cases of its own lesson must be enough to catch a mistake, so that nothing is left to luck.
// It has the steps of marking: what is wrong with those is wrong in the workshop too.
func TestWrongProgramsFailTheStepThatTeachesTheirRule(t *testing.T) {
	python := pythontest.Start(t)
	programs := wrongPrograms(t)
	caughtAt := make([]int, len(programs)) // where to look first, which saves most of the time
	for _, secret := range pythontest.Secrets() {
		cases := map[lesson][]script{}
		for l := moving; l <= twoPlayers; l++ {
			cases[l] = l.ownCases(secret)
		}
		for i, wrong := range programs {
			step := wrong.step()
			step.Budget = exercises.Marking.Budget(step.Budget)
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

// BenchmarkMarking is the checker's own work for one student with five steps, since the replies are replayed.
func BenchmarkMarking(b *testing.B) {
	python := pythontest.Start(b)
	for name, code := range map[string]string{
		"right": pythontest.Answer(b, "sets"), "step 4": pythontest.Answer(b, "step4"), "step 1": pythontest.Answer(b, "step1"),
	} {
		var markers []exercises.Marker
		var tapes []*pythontest.Tape
		for l := moving; l <= crashes; l++ {
			marker, _ := l.step().Marker("secret", engine.Unpaced)
			attempt := python.Attempt(l.step(), code)
			tape := pythontest.Record(&attempt)
			_, _ = marker.Mark(attempt)
			markers = append(markers, marker)
			tapes = append(tapes, tape)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for i, marker := range markers {
					if _, err := marker.Mark(tapes[i].Replay()); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
