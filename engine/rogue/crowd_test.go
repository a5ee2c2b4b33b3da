package rogue_test

import (
	"runtime"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// heapGame picks up every thing on the largest map, drops them all on one
// square, and then steps off and on it.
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
	session := openRecord(tb, record)
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(session)
	return float64(after.TotalAlloc-before.TotalAlloc) / 1e6, (float64(after.HeapAlloc) - float64(before.HeapAlloc)) / 1e6
}

// The bounds are about twice what is measured. Copying a whole pile on each
// change, or a whole level for each checkpoint, would break them.
func TestCrowdedGamesFitInMemory(t *testing.T) {
	for name, c := range map[string]struct {
		record          engine.Record
		allocated, kept float64
	}{
		"a heap of 6,399 things": {heapGame("C.)]!"), 270, 16},
		"3,200 spiders":          {spiderGame(320), 100, 1},
	} {
		if allocated, kept := openAndWeigh(t, c.record); allocated > c.allocated || kept > c.kept {
			t.Errorf("%s: %.0f MB were allocated and %.1f MB kept, want at most %v and %v", name, allocated, kept, c.allocated, c.kept)
		}
	}
}

func TestAHeapIsShownAndToldInFewWords(t *testing.T) {
	t.Parallel()
	session := openRecord(t, heapGame("C.)]!"))
	w := session.State().World.(*rogue.World)
	choices, err := w.Choices(rogue.PickUp)
	if err != nil || len(choices) != 5 || len(strings.Fields(w.Square(w.Player()).Kinds)) != 6400 {
		t.Errorf("got %v, %v", choices, err)
	}
	want := "You step down; you find 1279 carrots, 1280 swords, 1280 lots of armour and 1280 potions."
	if got := session.Story(session.Len()); got != want {
		t.Errorf("got %q", got)
	}
}

func TestALeprechaunDropsAHoardAtOnce(t *testing.T) {
	const side = 16
	symbols := grid.Filled(side, side, 'G')
	copy(symbols.Row(0), []rune("@L"))
	g := play(t, grid.WriteText(symbols), "")
	for len(g.find("gold")) > 0 {
		g.do(rogue.Wait)
	}
	for len(g.find("leprechaun")) > 0 {
		gap := g.find("leprechaun")[0].Sub(g.world().Player())
		if gap.X != 0 {
			gap.Y = 0
		}
		g.do(rogue.Walk(grid.Point{}.Toward(gap)))
	}
	if choices, _ := g.world().Choices(rogue.PickUp); len(choices) != 1 || choices[0].Count != side*side-2 {
		t.Errorf("got %v", choices)
	}
}

// BenchmarkCrowdedGames opens the games that are hardest on the engine.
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
