package main

import (
	"fmt"
	"time"

	"robotworld/web/e2e/driver"
	"robotworld/web/e2e/host"
)

// notePlayable keeps the moment at which the board is there and uncovered.
var notePlayable = fmt.Sprintf(`new MutationObserver((_, observer) => {
	if (!document.querySelector(%q) || document.querySelector(".splash")) return;
	window.playableAt = performance.now();
	observer.disconnect();
}).observe(document, {subtree: true, childList: true, attributes: true})`, driver.Board)

const firstPaint = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"

// noWorker keeps a page from fetching its offline copy, which it does once it is playable.
var noWorker = driver.Script("delete Navigator.prototype.serviceWorker")

// bytes counts at the host, so that what the service worker fetches is included.
func (b *bench) bytes() {
	beforePlay := func(s subject) float64 {
		s.settled = "true"
		return b.kilobytesSent(s, nil, noWorker)
	}
	printRatio("bytes before the classic board is playable", "%.0f kB", beforePlay(b.game), beforePlay(b.bare), 0.8)
	inAll := func(measure string, quirks ...host.Quirk) {
		printRatio(measure, "%.0f kB", b.kilobytesSent(b.game, quirks), b.kilobytesSent(b.bare, quirks), noTarget)
	}
	inAll("  with the offline copy")
	inAll("  and on a host that forbids caching", host.NoCaching())
	printValue("bytes more when a teacher's tool is first opened", fmt.Sprintf("%.0f kB", b.kilobytesOfTools()), "")
}

func (b *bench) kilobytesOfTools() float64 {
	var t trial
	defer t.end()
	server := b.game.serve(&t)
	page := b.open(&t, b.game, server.URL(""))
	before := server.BytesSent()
	openChecker(page)
	return float64(server.BytesSent()-before) / 1000
}

func (b *bench) kilobytesSent(s subject, quirks []host.Quirk, options ...driver.Option) float64 {
	var t trial
	defer t.end()
	server := s.serve(&t, quirks...)
	b.open(&t, s, server.URL(""), options...)
	return float64(server.BytesSent()) / 1000
}

// setting is the network and the device of a visit.
type setting struct {
	name                    string
	school                  bool    // on a line of 10 Mbit/s and 40 ms, or else on loopback
	slowdown                float64 // of the CPU
	firstTarget, backTarget float64
}

var settings = []setting{
	{"10 Mbit/s and 40 ms", true, 1, 0.8, 1.2},
	{"loopback", false, 1, noTarget, 1.2},
	{"10 Mbit/s and 40 ms, CPU slowed 4x", true, 4, 0.95, noTarget},
	{"loopback, CPU slowed 4x", false, 4, noTarget, noTarget},
}

func (s setting) network() []host.Quirk {
	if !s.school {
		return nil
	}
	return []host.Quirk{host.Distant(40 * time.Millisecond), host.Throttled(10_000_000)}
}

// loadTimes holds a sample for each visit, in milliseconds since the navigation began.
type loadTimes struct{ painted, playable, playableAgain []float64 }

func (b *bench) load() {
	for _, in := range settings {
		var game, bare loadTimes
		visits := b.visits
		if in.slowdown > 1 { // these take longest
			visits = (visits + 1) / 2
		}
		for range visits {
			b.visitTwice(b.game, in, &game)
			b.visitTwice(b.bare, in, &bare)
		}
		compare := func(measure string, game, bare []float64, target float64) {
			printRatio(measure, "%.0f ms", median(game), median(bare), target)
		}
		compare("first visit to playable, "+in.name, game.playable, bare.playable, in.firstTarget)
		compare("  first paint", game.painted, bare.painted, noTarget)
		compare("  return visit to playable", game.playableAgain, bare.playableAgain, in.backTarget)
	}
}

func (b *bench) visitTwice(s subject, in setting, times *loadTimes) {
	var t trial
	defer t.end()
	address := s.serve(&t, in.network()...).URL("")
	page := b.open(&t, s, address, driver.Script(notePlayable), driver.SlowCPU(in.slowdown))
	page.Wait(firstPaint)
	times.painted = append(times.painted, driver.Eval[float64](page, firstPaint))
	times.playable = append(times.playable, driver.Eval[float64](page, "playableAt"))

	page.Goto(address)
	page.WaitReady()
	times.playableAgain = append(times.playableAgain, driver.Eval[float64](page, "playableAt"))
}
