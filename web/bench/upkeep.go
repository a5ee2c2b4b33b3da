package main

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/performance"

	"robotworld/web/e2e/driver"
)

// idle gives the share of one core that the page's process uses while nobody plays.
func (b *bench) idle() {
	const settling, watched = 3 * time.Second, 5 * time.Second
	share := func(s subject) string {
		var t trial
		defer t.end()
		page := b.open(&t, s, s.serve(&t).URL(""))
		time.Sleep(settling)
		before := metrics(page)["ProcessTime"]
		time.Sleep(watched)
		return fmt.Sprintf("%.1f %%", 100*(metrics(page)["ProcessTime"]-before)/watched.Seconds())
	}
	printValue("CPU of an idle page, share of one core", share(b.game), share(b.bare))
}

// memory shows whether new games leave anything behind.
func (b *bench) memory() {
	var t trial
	defer t.end()
	page := b.open(&t, b.game, b.game.serve(&t).URL(""), driver.KeepMemory)
	played := 0
	for _, games := range []int{10, 100, 200} {
		for ; played < games; played++ {
			before := page.Hooks()
			page.Click(driver.Action("new"))
			page.WaitChange(before)
		}
		driver.Call(page, heapprofiler.CollectGarbage, cdp.Empty{})
		now := metrics(page)
		wasm := driver.Eval[float64](page, "wasmMemory.buffer.byteLength")
		printValue(fmt.Sprintf("after %d new games: wasm memory", games), fmt.Sprintf("%.1f MB", wasm/1e6), "")
		printValue("  JavaScript heap", fmt.Sprintf("%.1f MB", now["JSHeapUsedSize"]/1e6), "")
		printValue("  DOM nodes", fmt.Sprint(now["Nodes"]), "")
	}
}

func metrics(page *driver.Page) map[string]float64 {
	driver.Call(page, performance.Enable, performance.EnableParams{})
	byName := map[string]float64{}
	for _, metric := range driver.Call(page, performance.GetMetrics, cdp.Empty{}).Metrics {
		byName[metric.Name] = metric.Value
	}
	return byName
}
