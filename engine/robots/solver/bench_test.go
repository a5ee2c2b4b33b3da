package solver_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// stopwatch times pieces of work, and the slices between their calls of pace.
type stopwatch struct {
	times        []time.Duration
	lastPace     time.Time
	longestSlice time.Duration
}

func (s *stopwatch) pace(_, _ int) error {
	now := time.Now()
	s.longestSlice = max(s.longestSlice, now.Sub(s.lastPace))
	s.lastPace = now
	return nil
}

func (s *stopwatch) time(b *testing.B, work func(engine.Pace) error) {
	b.Helper()
	start := time.Now()
	s.lastPace = start
	if err := work(s.pace); err != nil {
		b.Fatal(err)
	}
	_ = s.pace(0, 0)
	s.times = append(s.times, time.Since(start))
}

// report gives as peak memory all that the process has taken from the system,
// which a wasm program never gives back.
func (s *stopwatch) report(b *testing.B) {
	b.Helper()
	milliseconds := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	slices.Sort(s.times)
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(milliseconds(s.times[len(s.times)*95/100]), "p95-ms")
	b.ReportMetric(milliseconds(s.times[len(s.times)-1]), "worst-ms")
	b.ReportMetric(milliseconds(s.longestSlice), "longest-slice-ms")
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

func benchmarkSolve(b *testing.B, setup string, seeds int) {
	b.Helper()
	var watch stopwatch
	unknown := 0
	for b.Loop() {
		for seed := range seeds {
			w := worldOf(open(b, fmt.Sprint(setup, "&seed=", seed)).State())
			watch.time(b, func(pace engine.Pace) error {
				solution, err := solver.Solve(w, pace)
				if solution.Answer == solver.Unknown {
					unknown++
				}
				return err
			})
		}
	}
	watch.report(b)
	b.ReportMetric(100*float64(unknown)/float64(len(watch.times)), "%unknown")
}

func benchmarkFairDeal(b *testing.B, setup engine.Fields, deals int) {
	b.Helper()
	var watch stopwatch
	for b.Loop() {
		for i := range deals {
			watch.time(b, func(pace engine.Pace) error {
				_, _, err := fairDeal(setup, 1000*i, pace)
				return err
			})
		}
	}
	watch.report(b)
}

func BenchmarkSolveClassic(b *testing.B) { benchmarkSolve(b, "", 500) }

func BenchmarkFairDealClassic(b *testing.B) { benchmarkFairDeal(b, nil, 200) }

func BenchmarkShareOfLandingsClassic(b *testing.B) {
	var watch stopwatch
	for b.Loop() {
		for seed := range 80 {
			if state := open(b, fmt.Sprint("seed=", seed)).State(); solve(b, state).Answer == solver.NoSureWin {
				watch.time(b, func(pace engine.Pace) error {
					_, err := solver.Advise(worldOf(state), pace)
					return err
				})
			}
		}
	}
	watch.report(b)
}

func BenchmarkFairDealPresets(b *testing.B) {
	for _, preset := range robots.Presets()[1:] {
		if preset.Fair {
			b.Run(preset.Name, func(b *testing.B) { benchmarkFairDeal(b, preset.Settings.Fields(), 20) })
		}
	}
}

func BenchmarkSolve30x30With12Robots(b *testing.B) { benchmarkSolve(b, "size=30x30&robots=12", 25) }

func BenchmarkFairDeal80x80With200Robots(b *testing.B) {
	benchmarkFairDeal(b, engine.Fields{"size": "80x80", "robots": "200"}, 3)
}

func BenchmarkSolveToTheEndOfTheBudget(b *testing.B) {
	benchmarkSolve(b, "size=80x80&robots=1&scrap=0&walls=300&mode=coop", 1)
}
