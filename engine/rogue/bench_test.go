package rogue_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"robotworld/engine"
	"robotworld/engine/rogue"
)

// median times f several times, so that one run of a benchmark gives a steady figure.
func median(runs int, f func()) (milliseconds float64) {
	times := make([]time.Duration, runs)
	for i := range times {
		start := time.Now()
		f()
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	return times[runs/2].Seconds() * 1000
}

// roundTime returns the milliseconds that a round takes among the first five on
// a map, when no rabbit has starved yet. It includes telling the round in words.
func roundTime(b *testing.B, board string) float64 {
	b.Helper()
	const rounds, games = 5, 10
	start := play(b, board, "").State()
	return median(9, func() {
		for range games {
			for state := start; state.Turn < rounds; {
				next, events, err := engine.Step(state, rogue.Wait)
				if err != nil || engine.Narrate(events) == "" {
					b.Fatal("a round failed: ", err)
				}
				state = next
			}
		}
	}) / (rounds * games)
}

func BenchmarkCourseRound(b *testing.B) {
	board := courseMap(b, "course-2020.txt")
	for b.Loop() {
		b.ReportMetric(roundTime(b, board), "ms/round")
	}
}

// BenchmarkRoundGrowth plays meadows of one density. The cost for each square or
// actor stays level if a round grows no faster than their sum.
func BenchmarkRoundGrowth(b *testing.B) {
	for _, side := range []int{20, 40, 80} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			board := meadow(side)
			size := side*side + strings.Count(board, "R") + strings.Count(board, "S") + strings.Count(board, "L")
			for b.Loop() {
				ms := roundTime(b, board)
				b.ReportMetric(ms, "ms/round")
				b.ReportMetric(ms*1e6/float64(size), "ns/square-or-actor")
			}
		})
	}
}

// meadow returns a square map with a creature on about one square in eight, and
// the player safe behind walls.
func meadow(side int) string {
	const mix = "RRRRRRRRRRSLCCCG##"
	dice := engine.NewDice("meadow")
	var board []byte
	for range side {
		for range side {
			board = append(board, (mix + strings.Repeat(".", 100-len(mix)))[dice.Roll(100)])
		}
		board = append(board, '\n')
	}
	board[0], board[1], board[side+1] = '@', '#', '#'
	return string(board)
}
