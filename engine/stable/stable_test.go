package stable_test

import (
	"slices"
	"strings"
	"testing"

	"robotworld/engine/stable"
)

func TestEqualElementsKeepTheirOrder(t *testing.T) {
	words := strings.Fields(strings.Repeat("the quick brown fox jumps over a lazy dog ", 9))
	shortFirst := func(a, b string) int { return len(a) - len(b) }
	want := slices.SortedStableFunc(slices.Values(words), shortFirst)
	stable.Sort(words, shortFirst)
	if !slices.Equal(words, want) {
		t.Errorf("got %q, want %q", words, want)
	}
}
