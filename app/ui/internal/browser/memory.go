package browser

import (
	"runtime"
	"runtime/debug"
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
