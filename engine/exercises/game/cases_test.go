package game

import (
	"fmt"
	"reflect"
	"testing"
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
