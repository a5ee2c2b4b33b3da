package game

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"robotworld/engine/exercises"
	"robotworld/engine/grid"
)

func TestAStepsCasesHoldOnlyWhatItHasTaught(t *testing.T) {
	for l := moving; l <= twoPlayers; l++ {
		for seed := range 10 {
			for _, s := range append(l.cases(fmt.Sprint(seed)), mustRead(steps[l-1].example)) {
				needed := dealing
				if m, isMatch := s.(match); isMatch {
					needed = m.needs()
				}
				if needed > l {
					t.Fatalf("step %d has %q, which needs step %d", l, s, needed)
				}
			}
		}
	}
}

func TestEveryCaseSurvivesItsLink(t *testing.T) {
	for _, s := range twoPlayers.cases("seed") {
		if read, err := readCase(caseOf(s)); err != nil || !reflect.DeepEqual(read, []script{s}) {
			t.Errorf("%q is read as %q, %v", s, read, err)
		}
	}
}

func TestASecretDecidesTheCases(t *testing.T) {
	one := caseOf(crashes.cases("one")...)
	if one != caseOf(crashes.cases("one")...) || one == caseOf(crashes.cases("two")...) {
		t.Error("the same seed must deal the same cases, and another must deal others")
	}
}

func TestACaseThatCannotBePlayedIsRefused(t *testing.T) {
	for text, cause := range map[string]string{
		" ": "no board", "@./.": "rectangle", "@x": "no piece", "..": "one @", "@@": "one @", "@P": "needs a robot",
		".O./@..": "corners", "@. 1": "dx and dy", "@. 1,0,-1": "dx and dy", "@. 99999999,0": "dx and dy",
		"@;@;@": "too many games", "@" + strings.Repeat(" 0,0", mostMoves+1): "too many moves",
		"@" + strings.Repeat(".", grid.MaxSide): "at most 80", "deal 5,5": "7 picks",
		"deal 3,3 0,0,0,0,0,0,0": "do not fit", "deal 900,5 0,0,0,0,0,0,0": "limit",
	} {
		if _, err := readCase(exercises.Case(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.30q gives %v, want %q", text, err, cause)
		}
	}
}

// FuzzCase judges any rows as the answer to any case.
func FuzzCase(f *testing.F) {
	for _, s := range steps {
		f.Add(s.example, "O.@/R*./.PD", true)
	}
	f.Add("@O/.D 1,0,0 0,0", "@O/.D", true)
	f.Add("O@O/#.#/.D. 0,0 -1,0", "", false)
	f.Fuzz(func(_ *testing.T, text, rows string, moved bool) {
		scripts, _ := readCase(exercises.Case(text))
		for _, s := range scripts {
			got := answer{Moved: moved, Status: playing, Rows: strings.Split(rows, "/")}
			answers := slices.Repeat([]answer{got}, len(s.questions()))
			_, _ = s.judge(answers) // only a panic fails
			s.frames(answers)
			if m, isMatch := s.(match); isMatch {
				for _, t := range m.turns() {
					_ = t.judge(got)
				}
			}
		}
	})
}
