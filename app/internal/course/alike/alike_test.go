package alike

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"robotworld/app/internal/course/pysource"
	"robotworld/engine"
	"robotworld/engine/exercises/courses"
)

const exercisesFolder = "../../../../engine/exercises/"

var given = Given(courses.All()[0].Steps...)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func bundle(t *testing.T, name string) (programs []string) {
	t.Helper()
	for _, part := range strings.Split(read(t, "testdata/"+name), "\n=== ")[1:] {
		_, program, _ := strings.Cut(part, "\n")
		programs = append(programs, program+"\n")
	}
	return programs
}

// halves returns the independent programs that the limits were chosen on, and the others.
func halves(t *testing.T) (tuned, heldOut []string) {
	t.Helper()
	for pair := range slices.Chunk(bundle(t, "games.txt"), 2) {
		tuned, heldOut = append(tuned, pair[0]), append(heldOut, pair[1])
	}
	for _, name := range []string{"letters", "pieces", "sets"} {
		heldOut = append(heldOut, read(t, exercisesFolder+"game/testdata/"+name+".py"))
	}
	return tuned, heldOut
}

func compare(t *testing.T, programs ...string) *Class {
	t.Helper()
	class, err := Compare(programs, given, engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func flagged(class *Class) (programs []int) {
	for i, matches := range class.Matches {
		if matches != nil {
			programs = append(programs, i)
		}
	}
	return programs
}

func expectFlagged(t *testing.T, class *Class, want ...int) {
	t.Helper()
	if got := flagged(class); !slices.Equal(got, want) {
		t.Errorf("%v are flagged, want %v", got, want)
	}
}

// measure puts one copy at a time into a class. It also tries each pair alone, where nothing is known to be common.
func measure(t *testing.T, programs []string) string {
	t.Helper()
	var pairs, falseFlags, copies int
	misses := map[string]int{}
	for i, program := range programs {
		for _, other := range programs[:i] {
			pairs++
			falseFlags += len(compare(t, program, other).Matches[0])
		}
		for _, d := range disguises {
			copies++
			class := compare(t, append(slices.Clone(programs), disguised(program, d.steps, i))...)
			if got := flagged(class); got == nil {
				misses[d.name]++
			} else if !slices.Equal(got, []int{i, len(programs)}) {
				falseFlags++
			}
		}
	}
	return fmt.Sprintf("%d pairs, %d false flags; %d copies, missed: %v", pairs, falseFlags, copies, misses)
}

// docs/figures.md has these figures.
func TestMissesAndFalseFlags(t *testing.T) {
	tuned, heldOut := halves(t)
	for want, programs := range map[string][]string{
		"45 pairs, 0 false flags; 60 copies, missed: map[all four, and reworded:1]": tuned,
		"78 pairs, 0 false flags; 78 copies, missed: map[all four, and reworded:1]": heldOut,
	} {
		if got := measure(t, programs); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	expectFlagged(t, compare(t, slices.Concat(tuned, heldOut)...))
}

func TestOtherCoursesAnswersAreAlikeOnlyToTheirCopies(t *testing.T) {
	var programs []string
	for _, name := range []string{
		"creatures/testdata/rabbit_planner", "creatures/testdata/rabbit_replanner", "creatures/testdata/rabbit_breadth",
		"players/testdata/breadth", "players/testdata/deepening", "players/testdata/own_game",
	} {
		programs = append(programs, read(t, exercisesFolder+name+".py"))
	}
	for _, original := range []int{0, 4} {
		programs = append(programs, disguised(programs[original], disguises[4].steps, 1))
	}
	expectFlagged(t, compare(t, programs...), 0, 4, 6, 7)
}

func TestShortAnswersAndTheStartingCodeAreNotFlagged(t *testing.T) {
	short := append(bundle(t, "short.txt"), read(t, exercisesFolder+"game/testdata/step1.py"), given, "")
	for _, program := range short {
		expectFlagged(t, compare(t, program, program))
	}
}

func TestCodeFromALectureIsNotFlaggedAndHidesNoRing(t *testing.T) {
	games := bundle(t, "games.txt")
	lecture := games[8] + games[11]
	for _, size := range []int{6, 16} {
		var class []string
		for _, own := range slices.Concat(games[:8], games[12:])[:size] {
			class = append(class, lecture+own)
		}
		expectFlagged(t, compare(t, class...))
		ring := []int{4}
		for seed := range 6 {
			ring = append(ring, len(class))
			class = append(class, disguised(class[4], disguises[seed].steps, seed))
		}
		expectFlagged(t, compare(t, class...), ring...)
	}
}

func TestAProgramThatMostHaveIsToldOfAndNotFlagged(t *testing.T) {
	games := bundle(t, "games.txt")
	class := compare(t, slices.Concat(games[1:9], games[1:2], slices.Repeat(games[:1], 12))...)
	if expectFlagged(t, class, 0, 8); class.Crowd != 12 {
		t.Errorf("the crowd is %d", class.Crowd)
	}
	expectFlagged(t, compare(t, slices.Repeat(games[:1], 5)...), 0, 1, 2, 3, 4)
}

// mixed returns programs of 70 lines each, picked from all the games, so that each line is common.
func mixed(games []string, count int) []string {
	lines := pysource.Lines(strings.Join(games, ""))
	dice := rand.New(rand.NewPCG(1, 2))
	programs := make([]string, count)
	for i := range programs {
		for range 70 {
			programs[i] += lines[dice.IntN(len(lines))] + "\n"
		}
	}
	return programs
}

func TestARingIsFoundAllOverALargeClass(t *testing.T) {
	games := bundle(t, "games.txt")
	class := mixed(games, 600)
	var ring []int
	for i := 0; i < len(class); i += 15 {
		ring = append(ring, i)
		class[i] = disguised(games[6], disguises[4].steps, i)
	}
	expectFlagged(t, compare(t, class...), ring...)
}

func TestTheLinesThatMatchAreThoseOfOwnWork(t *testing.T) {
	mine := "def rows(self):\n    # mine\n    a = [f(b)\n         for b in c]\n" +
		"    x = a * 2\n    return False\nprint(x + x)"
	theirs := "def rows(me):\n    z = [g(y) for y in x]\n    h(z)\n    return False\n"
	if got := slices.Sorted(maps.Keys(compare(t, mine, theirs).Lines(mine, theirs))); !slices.Equal(got, []int{3, 4}) {
		t.Errorf("the lines are %v", got)
	}
}

func TestComparingCanBeCalledOffAtAnyPoint(t *testing.T) {
	games := bundle(t, "games.txt")[:2]
	stop := errors.New("stop")
	for allowed := 0; ; allowed++ {
		calls := 0
		_, err := Compare(games, "", func(_, _ int) error {
			if calls++; calls > allowed {
				return stop
			}
			return nil
		})
		if calls <= allowed {
			return
		}
		if !errors.Is(err, stop) || calls != allowed+1 {
			t.Fatalf("after %d calls it went on to %d, and gave %v", allowed, calls, err)
		}
	}
}

func FuzzAnyTextIsCompared(f *testing.F) {
	for _, seed := range []string{"def", "def f(a: b", "a.b: c = d", "  x\n y:\nz = ", "'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		for line := range compare(t, source, source).Lines(source, source) {
			if line > len(pysource.Lines(source))+1 {
				t.Errorf("%q has no line %d", source, line)
			}
		}
	})
}

func BenchmarkCompare(b *testing.B) {
	games, _ := os.ReadFile("testdata/games.txt")
	for _, size := range []int{300, 3000} {
		class := mixed([]string{string(games)}, size)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				_, _ = Compare(class, given, engine.Unpaced)
			}
		})
	}
}
