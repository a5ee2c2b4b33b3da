package enginetest

import (
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/robots"
)

func TestDigestNamesTheTurnThatChanged(t *testing.T) {
	const link = "seed=1&board=@%23R/.../...&moves=555555"
	// oddAt gives details that differ on one turn alone.
	oddAt := func(odd int) func(engine.World) string {
		turn := -1
		return func(engine.World) string {
			turn++
			if turn == odd {
				return "odd"
			}
			return ""
		}
	}
	want, err := digest(robots.Game{}, link, nil)
	if err != nil {
		t.Fatal(err)
	}
	for turn, words := range map[int]string{0: "turn 0,", 3: "turn 3,", 6: "turn 6,"} {
		got, err := digest(robots.Game{}, link, oddAt(turn))
		if err != nil || got == want || !strings.Contains(difference(got, want).Error(), words) {
			t.Errorf("a change on turn %d gives %s for %s: %v, %v", turn, got, want, difference(got, want), err)
		}
	}
}

func TestDigestSeesTheDice(t *testing.T) {
	first, _ := digest(robots.Game{}, "board=@%23R/.../...&seed=1", nil)
	second, _ := digest(robots.Game{}, "board=@%23R/.../...&seed=2", nil)
	if first == second {
		t.Errorf("two seeds have the digest %q", first)
	}
}
