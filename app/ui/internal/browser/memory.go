package browser

import (
	"runtime"
	"runtime/debug"
	"time"
)

// headroom is how much garbage a small heap may gather. In wasm a collection
// stops the page, so there should be few of them.
const headroom = 16 << 20

// paceCollector sets the garbage collector anew after each of its runs: a small
// heap may grow by the headroom, and a large one by half. A fixed limit would
// make it run all the time once a game needs more than that.
func paceCollector() {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	debug.SetGCPercent(int(min(400, max(50, 100*headroom/max(1, stats.HeapAlloc)))))
	runtime.AddCleanup(new([64]byte), func(struct{}) { paceCollector() }, struct{}{})
}

// lull is long enough for a drawing to be painted, and too short for the player to answer it.
const lull = 40 * time.Millisecond

// CollectSoon is for after a drawing. If a collection is nearly due, it comes in the lull, and not in the next click.
func (t *Tab) CollectSoon() {
	if t.collection == nil {
		t.collection = time.AfterFunc(lull, collectIfDue)
	}
	t.collection.Reset(lull)
}

func collectIfDue() {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	if stats.HeapAlloc+headroom/2 > stats.NextGC {
		runtime.GC()
	}
}
