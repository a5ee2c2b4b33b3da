package engine_test

import (
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

func TestCountKnowsThePlural(t *testing.T) {
	for n, want := range []string{"0 moves", "1 move", "2 moves"} {
		if got := engine.Count(n, "move"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNarrateCountsEventsThatReadAlike(t *testing.T) {
	for want, clauses := range map[string][]string{
		"":                             {"", ""},
		"Émile waits.":                 {"émile waits"},
		"You win!":                     {"", "you win!"},
		"It rains 2 times; it clears.": {"it rains", "", "it clears", "it rains"},
	} {
		var events []engine.Event
		for _, clause := range clauses {
			events = append(events, added{clause: clause})
		}
		if got := engine.Narrate(events); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWithArticleMindsAVowel(t *testing.T) {
	for noun, want := range map[string]string{"robot": "a robot", "ogre": "an ogre", "Ogre": "an Ogre"} {
		if got := engine.WithArticle(noun); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAVerdictKeepsItsCauseApart(t *testing.T) {
	verdict := enginetest.Open(t, robots.Game{}, "board=@*R/.../...&moves=6").State().World.Verdict()
	if verdict.Brief() != "You ran into scrap." || verdict.String() != "You lose: you ran into scrap." {
		t.Errorf("got %#v, told as %q", verdict, verdict)
	}
}

func TestAStepIsPlainIfNothingElseIsTold(t *testing.T) {
	session := enginetest.Open(t, rogue.Game{}, "game=rogue&board=@+C+/++++/A++*&moves=6656")
	for i, want := range []bool{true, false, false, true} {
		if got := session.IsPlainStep(i + 1); got != want {
			t.Errorf("%q counts as a plain step: %v", session.Story(i+1), got)
		}
	}
}
