package bot

import (
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/content"
)

const levels = 5

// longGame returns the record of a version 1 dungeon that is still going after so
// many turns, which must be fewer than [engine.MaxTurns]. The turns are spread
// evenly over the levels, and nearly all are steps. Its String is the link.
func longGame(tb testing.TB, turns int) engine.Record {
	tb.Helper()
	for seed := 1; ; seed++ {
		s := open(tb, engine.Record{Game: rogue.Game{}, Version: 1, Seed: strconv.Itoa(seed)})
		linger(s, turns)
		if observe(s).Status() == engine.Playing {
			return s.Record()
		}
	}
}

// linger plays sensibly, but when it is about to leave a level early it strolls
// there until that level's share of the turns is spent.
func linger(s *engine.Session, turns int) {
	var explorer, stroller Bot
	dice := engine.NewDice("stroll")
	stroll := func(seen rogue.Observation) *rogue.Journey { return seen.Travel(someFloor(seen, &dice)) }
	depth, strollUntil := 1, 0
	for s.State().Turn < turns {
		seen, turn := observe(s), s.State().Turn
		var action engine.Action
		if turn < strollUntil {
			action = stroller.choose(seen, stroll)
		} else {
			action = explorer.Act(seen)
		}
		if turn >= strollUntil && leaves(seen, action) {
			strollUntil = turns * depth / levels
			if turn < strollUntil {
				explorer = Bot{}
				stroller = Bot{}
				continue
			}
			depth++
		}
		if err := s.Play(action); err != nil {
			return // the player is dead
		}
	}
}

// leaves reports whether the action is a step onto the stairs or the exit.
func leaves(seen rogue.Observation, action engine.Action) bool {
	walk, ok := action.(rogue.Walk)
	if !ok {
		return false
	}
	kinds := seen.Square(seen.Player().Step(grid.Direction(walk))).Kinds
	return kinds == content.Stairs.Name || kinds == content.Exit.Name
}

// someFloor returns a random square that the player knows to be bare, or his own.
func someFloor(seen rogue.Observation, dice *engine.Dice) grid.Point {
	bare := []grid.Point{seen.Player()}
	for p, square := range seen.Board().All() {
		if square.Kinds == "" {
			bare = append(bare, p)
		}
	}
	return bare[dice.Roll(len(bare))]
}

func TestLongGamesAreStillGoing(t *testing.T) {
	t.Parallel()
	for _, turns := range []int{2000, engine.MaxTurns - 1} {
		state := open(t, longGame(t, turns)).State()
		depth, last := state.World.(*rogue.World).View().Depth()
		if state.Turn != turns || state.Status() != engine.Playing || depth != last {
			t.Errorf("%d turns: the game is %s after %d, on level %d", turns, state.Status(), state.Turn, depth)
		}
	}
}

func TestALinkOf2000TurnsIsUnder4KB(t *testing.T) {
	size := len(longGame(t, 2000).String())
	t.Logf("%d bytes", size)
	if size >= 4000 {
		t.Fail()
	}
}

func BenchmarkLongDungeon(b *testing.B) {
	short, long := longGame(b, 2000), longGame(b, engine.MaxTurns-1)
	for b.Loop() {
		var session *engine.Session
		var times [5]float64
		for i := range times {
			times[i] = milliseconds(func() { session = open(b, short) })
		}
		slices.Sort(times[:])
		shortTime := times[len(times)/2]
		b.ReportMetric(shortTime, "ms/open-2000")
		b.ReportMetric(worstUndo(session), "ms/worst-undo")

		longTime := milliseconds(func() { session = open(b, long) })
		b.ReportMetric(longTime, "ms/open-19999")
		b.ReportMetric(longTime/shortTime, "times-as-long")

		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB-kept")
		b.ReportMetric(float64(memory.Sys)/1e6, "MB-from-system")
		runtime.KeepAlive(session)
	}
}

// worstUndo times the undo that has the most to replay from each checkpoint.
func worstUndo(session *engine.Session) (worst float64) {
	const checkpointEvery = 32
	for turn := checkpointEvery + 1; turn <= session.Len(); turn += checkpointEvery {
		session.Seek(turn)
		worst = max(worst, milliseconds(func() { session.Undo() }))
	}
	return worst
}

func milliseconds(f func()) float64 {
	start := time.Now()
	f()
	return time.Since(start).Seconds() * 1000
}

// open goes by the link, as a player would.
func open(tb testing.TB, record engine.Record) *engine.Session {
	tb.Helper()
	return enginetest.Open(tb, rogue.Game{}, record.String())
}

func observe(s *engine.Session) rogue.Observation { return s.State().World.(*rogue.World).Observation }
