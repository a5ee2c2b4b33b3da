package engine_test

import (
	"slices"
	"testing"

	"robotworld/engine"
)

func TestSeedsAreNumbersOrWords(t *testing.T) {
	if engine.NewDice("007") != engine.NewDice("7") {
		t.Error("007 is not 7")
	}
	if engine.NewDice("robot") == engine.NewDice("Robot") {
		t.Error("two words give the same dice")
	}
}

// A class's seeds are small numbers in a row, and must not begin alike.
func TestFirstRollIsFairOverNeighbouringSeeds(t *testing.T) {
	var counts [6]int
	for seed := range 6000 {
		dice := engine.NewDice(digit(seed).Token())
		counts[dice.Roll(len(counts))]++
	}
	for _, count := range counts {
		if count < 900 || count > 1100 {
			t.Fatalf("the sides came up %v times", counts)
		}
	}
}

func TestTakeAnyGivesEachValueOnceAndKeepsTheOrder(t *testing.T) {
	dice := engine.NewDice("1")
	left := []int{1, 2, 3, 4, 5}
	for count := 4; count >= 0; count-- {
		before := slices.Clone(left)
		taken := engine.TakeAny(&left, &dice)
		want := slices.DeleteFunc(before, func(n int) bool { return n == taken })
		if len(left) != count || !slices.Equal(left, want) {
			t.Fatalf("taking %d leaves %v, want %v", taken, left, want)
		}
	}
}
