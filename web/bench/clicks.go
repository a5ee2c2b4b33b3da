package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"robotworld/web/e2e/driver"
)

// turnsPerGame ends a game before the crowd thins: rabbits starve in round 11.
const turnsPerGame = 8

// timeClicks makes window.answer, at each click, a promise of the milliseconds
// from the input event until the page has written the new turn into the DOM.
const timeClicks = `addEventListener("click", click => {
	window.answer = new Promise(resolve => new MutationObserver((_, observer) => {
		resolve(performance.now() - click.timeStamp);
		observer.disconnect();
	}).observe(document.body, {subtree: true, attributeFilter: ["data-turn"]}));
}, true)`

// safeStep gives a free square beside the player that no robot is next to. If
// there is none it gives a move that is not marked as fatal, or else his own square.
const safeStep = `(() => {
	const board = document.querySelector($0);
	const kind = (x, y) => { const cell = board.rows[y]?.cells[x]; return cell && (cell.dataset.kind ?? ""); };
	const hunted = (x, y) => [-1, 0, 1].some(dx => [-1, 0, 1].some(dy => kind(x + dx, y + dy)?.includes("robot")));
	const safe = ([x, y]) => kind(x, y) === "" && !hunted(x, y) && !board.rows[y].cells[x].matches(".fatal");
	const marked = board.querySelector(".reach:not(.fatal)")?.dataset;
	const beside = [[$1 + 1, $2], [$1, $2 + 1], [$1 - 1, $2], [$1, $2 - 1]];
	return beside.find(safe) ?? (marked ? [+marked.x, +marked.y] : [$1, $2]);
})()`

// clicks plays short games, and after each clicks the bare table as often.
func (b *bench) clicks(on board) {
	var t trial
	defer t.end()
	gamePage := b.open(&t, b.game, b.game.serve(&t).URL(""), driver.Script(timeClicks))
	barePage := b.open(&t, b.bare, b.bare.serve(&t).URL(""), driver.Script(timeClicks))

	var game, bare []float64
	for seed := 1; len(game) < b.samples; seed++ {
		game = append(game, timeGame(gamePage, fmt.Sprintf("%s&seed=%d", on.fragment, seed))...)
		for len(bare) < len(game) {
			bare = append(bare, timeClick(barePage, len(bare)%2, len(bare)%3))
		}
	}
	printRatio("click to DOM change, p90, "+on.name, "%.1f ms", percentile(game, 90), percentile(bare, 90), on.target)
	printRatio("  median", "%.1f ms", median(game), median(bare), noTarget)
}

// timeGame returns the times of the turns after which the game went on.
func timeGame(page *driver.Page, fragment string) []float64 {
	before := page.Hooks()
	page.SetFragment(fragment)
	page.WaitChange(before)
	page.WaitTurn(0)
	var times []float64
	for range turnsPerGame {
		if page.Count(".reach") > 0 && page.Count(".reach:not(.fatal)") == 0 {
			break
		}
		// A click would only end a long turn's animation.
		page.Wait("!document.querySelector($0)", driver.Action("skip"))
		x, y := page.Find("player")
		step := driver.Eval[[2]int](page, safeStep, driver.Board, x, y)
		took := timeClick(page, step[0], step[1])
		if page.Attr(driver.Board, "data-status") != "playing" {
			break
		}
		times = append(times, took)
	}
	return times
}

func timeClick(page *driver.Page, x, y int) float64 {
	point := page.Locate(driver.Square(x, y))
	page.MoveTo(point)
	// A quick player's pause, uneven so that clicks do not fall in step with the frames.
	time.Sleep(120*time.Millisecond + rand.N(20*time.Millisecond))
	page.ClickAt(point)
	return driver.Eval[float64](page, "answer")
}
