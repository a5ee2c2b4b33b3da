package e2e

import (
	"testing"

	"robotworld/web/e2e/driver"
)

func onPhones(t *testing.T, test func(p *player)) {
	t.Helper()
	for name, phone := range map[string]driver.Option{"upright": driver.Phone(360, 640), "sideways": driver.Phone(640, 360)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newPlayer(t, parOfFive, phone))
		})
	}
}

// touch taps a command's button, in the menu if need be.
func (p *player) touch(action string) {
	p.t.Helper()
	p.Tap(p.reach(action, p.Tap))
}

// touchUntil taps a command's button, and waits for the turn that this leads to.
func (p *player) touchUntil(action string, turn int) {
	p.t.Helper()
	p.touch(action)
	p.WaitTurn(turn)
}

func TestRobotWarsIsPlayedByTouchAlone(t *testing.T) {
	t.Parallel()
	onPhones(t, func(p *player) {
		p.hears("Press and hold")
		p.walk("79", p.TapSquare)
		p.touchUntil("undo", 1)
		p.touchUntil("redo", 2)
		p.touchUntil("restart", 0)

		for _, lift := range []string{messageLine, driver.Square(1, 1), driver.Square(4, 8)} { // off the board, off the moves, on one
			p.expectTurn(0)
			p.FingerDown(p.Locate(driver.Square(5, 8)))
			p.WaitFor(driver.Square(5, 8) + "[data-aim]")
			p.WaitFor("td.ghost:not(.departed)")
			p.FingerMove(p.Locate(lift))
			p.WaitGone(driver.Square(5, 8) + "[data-aim]")
			p.FingerUp()
		}
		p.sees(parOfFive + "&moves=7")

		p.touch("hint")
		p.Tap("td[data-hint]")
		p.WaitTurn(2)
		p.walk(winOfFive[2:], p.TapSquare)
		p.expectHook("status", "won")
		p.touch("ways")
		p.Tap(driver.Action("versus"))
		p.WaitText(".facts", "Player 1 to move")

		for _, action := range []string{"share", "help", "settings", "puzzles"} {
			p.touch(action)
			if action == "share" { // the line about the clipboard may move the buttons
				p.WaitFor("dialog[open] [aria-live]:not(:empty)")
			}
			p.Tap("dialog[open] " + driver.Action("close"))
			p.WaitGone("dialog[open]")
		}
		p.Tap(driver.Action("game-rogue"))
		p.WaitFor(driver.Board + "[data-game=rogue]")
	})
}

func TestRogueIsPlayedByTouchAlone(t *testing.T) {
	t.Parallel()
	onPhones(t, func(p *player) {
		p.open(rogueMap("@).~A/####*/#####"))
		p.Tap("[data-stats] > :nth-child(2)")
		p.hears("Hits are your HP")
		p.walk("56", p.TapSquare)
		p.touchUntil("pickup", 3)
		p.touchUntil("use", 4)
		p.walk("6", p.TapSquare)
		p.touchUntil("pickup", 6)
		p.touch("drop")
		p.Tap(p.labelled("dust"))
		p.WaitTurn(7)
		p.WaitGone("dialog[open]")
		p.touchUntil("strike", 8)
		p.touch("look")
		p.hears("Look")
		p.TapSquare(3, 0)
		p.hears("A cracked wall: 8 HP")
		p.TapSquare(3, 0)
		p.WaitTurn(9)
		p.touch("look")
		p.hears("Back to playing")
		p.walk("66", p.TapSquare)
		p.touchUntil("explore", 12)
		p.touchUntil("pickup", 13)
		p.touch("pack")
		p.Tap(p.labelled("Drop sword"))
		p.WaitTurn(14)
		p.walk("2", p.TapSquare)
		p.expectHook("status", "won")
	})
}

func TestSecondTapCountsWhereItMeansTheSameAndDoesNotZoom(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, openField, driver.Phone(360, 640))
	for _, target := range []struct {
		selector string
		turn     int
	}{{driver.Square(3, 3), 2}, {driver.Action("undo"), 0}} {
		p.Tap(target.selector)
		p.Tap(target.selector)
		p.WaitTurn(target.turn)
	}
	// Chromium never zooms a page as wide as the phone; Safari does unless it is told not to.
	const zoomable = `[...document.querySelectorAll("td, button")].filter(e => getComputedStyle(e).touchAction === "auto").length`
	if count, scale := driver.Eval[int](p, zoomable), driver.Eval[float64](p, "visualViewport.scale"); count > 0 || scale != 1 {
		p.t.Errorf("the scale is %v, and a double tap may zoom on %d elements", scale, count)
	}
}
