package e2e

import (
	"slices"
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

// recordKeys notes the keys that the page leaves to the browser.
const recordKeys = `window.passed = [];
	addEventListener("keydown", event => addEventListener("keyup", () => event.defaultPrevented || passed.push(event.code), {once: true}), true)`

func TestKeysPlayWithoutScrollingAndChordsReachTheBrowser(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, openField, driver.Script(recordKeys))
	for _, key := range []driver.Key{
		{Code: "KeyQ", Key: "a"}, {Code: "KeyC", Key: "с"}, {Code: "Numpad4", Key: "ArrowLeft"}, {Code: "ArrowDown"}, {Code: "Space"},
		{Code: "KeyL", Modifiers: driver.Ctrl}, {Code: "ArrowLeft", Modifiers: driver.Alt}, {Code: "KeyN", Modifiers: driver.Meta},
		{Code: "KeyW", Key: "z", Modifiers: driver.Meta}, {Code: "KeyU", Repeat: true}, {Code: "KeyZ", Key: "Z", Modifiers: driver.Ctrl | driver.Shift},
	} {
		p.PressKey(key)
	}
	p.sees(openField + "&moves=7342")
	if got := driver.Eval[[]string](p, "passed"); !slices.Equal(got, []string{"KeyL", "ArrowLeft", "KeyN"}) {
		t.Errorf("the keys %v reached the browser", got)
	}

	// Faster than any hand: all of them before the page can paint once.
	moves := strings.Repeat("86247931", 10)
	p.Run(`for (const key of $0) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, code: "Numpad" + key, bubbles: true}))`, moves)
	p.sees(openField + "&moves=7342" + moves)
}

func TestSpaceAfterClickingNewGameStaysAndNewGamesLeaveNothingBehind(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "size=8x8&fair=0")
	elementsAfter := func(games int) int {
		for range games {
			p.Press("Space")
			p.WaitTurn(1)
			p.Click(driver.Action("new"))
			p.WaitTurn(0)
		}
		p.Wait(`/Par [^…]/.test(document.querySelector("main").textContent)`)
		return p.Count("*")
	}
	if first, later := elementsAfter(2), elementsAfter(8); later != first {
		t.Errorf("the page grew from %d elements to %d", first, later)
	}
}
