package rogue_test

import (
	"runtime"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// heapGame sweeps every thing off the largest map, and drops them all on one square.
func heapGame(things string) engine.Record {
	const side = grid.MaxSide
	symbols := grid.Map(grid.New[rune](side, side), func(p grid.Point, _ rune) rune { return rune(things[(p.Y*side+p.X)%len(things)]) })
	symbols.Set(grid.Pt(0, 0), '@')
	record := engine.NewRecord(rogue.Game{}, engine.Fields{"board": grid.WriteText(symbols)}, "0")
	twoRows := strings.Repeat("6ga", side-1) + "2ga" + strings.Repeat("4ga", side-1) + "2ga"
	record.Moves = strings.TrimSuffix(strings.Repeat(twoRows, side/2), "2ga") + strings.Repeat("da", side*side-1) + strings.Repeat("82", 400)
	return record
}

// spiderGame waits behind walls on the largest map, with a spider on every other square.
func spiderGame(turns int) engine.Record {
	symbols := grid.Map(grid.New[rune](grid.MaxSide, grid.MaxSide), func(p grid.Point, _ rune) rune { return rune(".S"[(p.X+p.Y)%2]) })
	copy(symbols.Row(0), []rune("@#S"))
	copy(symbols.Row(1), []rune("#S"))
	record := engine.NewRecord(rogue.Game{}, engine.Fields{"board": grid.WriteText(symbols)}, "0")
	record.Moves = strings.Repeat("5", turns)
	return record
}

// openAndWeigh opens a record, and returns the megabytes that it allocated and that it still holds.
func openAndWeigh(tb testing.TB, record engine.Record) (allocated, kept float64) {
	tb.Helper()
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	session, err := engine.Open(record, engine.Unpaced)
	if err != nil {
		tb.Fatal(err)
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(session)
	return float64(after.TotalAlloc-before.TotalAlloc) / 1e6, (float64(after.HeapAlloc) - float64(before.HeapAlloc)) / 1e6
}

func BenchmarkCrowdedGames(b *testing.B) {
	for _, c := range []struct {
		name   string
		record engine.Record
	}{
		{"heap-of-6399-carrots", heapGame("C")},
		{"heap-of-6399-mixed", heapGame("C.)]!")},
		{"3200-spiders-2000-turns", spiderGame(2000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				allocated, kept := openAndWeigh(b, c.record)
				b.ReportMetric(allocated, "MB-allocated")
				b.ReportMetric(kept, "MB-kept")
			}
		})
	}
}
