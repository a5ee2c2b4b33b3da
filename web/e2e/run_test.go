package e2e

import (
	"testing"

	"robotworld/web/e2e/driver"
)

// runBoard is cleared by waiting it out, and lost by a step to the right.
const runBoard = "game=run&board=@*...R/....../......"

// countTones lets the page make real sound, and counts its tones.
var countTones = driver.Script(`window.tones = 0;
	const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (...args) { start.apply(this, args); window.tones++; }`)

func TestARunIsPlayedByTouchWithSoundAndFitsAPhone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, parOfFive, driver.Phone(360, 640), countTones)
	if tones := driver.Eval[int](p, "tones"); tones > 0 {
		t.Errorf("%d tones were played before any gesture", tones)
	}
	p.Tap(driver.Action("run"))
	p.WaitFor(driver.Board + `[data-game=run][data-wave="1"][data-score="0"][data-teleports="1"]`)

	p.open(runBoard + "&upgrades=leap,mine,decoy,frost,zap")
	p.Tap(driver.Action("wait-out"))
	p.sees(runBoard + "&moves=w")
	p.WaitText(".cheer", "Wave 1 cleared")
	p.Wait("tones > 0")
	p.Tap("button[data-choice]")
	p.WaitTurn(2)
	p.expectHook("wave", "2")
	const overflows = `[...document.querySelectorAll("html, .frame, .under-board > .row")].some(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight)`
	if driver.Eval[bool](p, overflows) {
		t.Error("a whole wave with every tool does not fit")
	}
}

func TestTappingOnTakesNoUpgradeUntilAPause(t *testing.T) {
	t.Parallel()
	const lastWait = "game=run&v=1&seed=763260&moves=1293wam7"
	p := newPlayer(t, lastWait, driver.Phone(360, 640))
	place := p.Locate(driver.Action("wait-out"))
	for range 4 {
		p.FingerDown(place)
		p.FingerUp()
	}
	p.WaitGone("#rest")
	p.sees(lastWait + "w")
	p.Tap("button[data-choice]:nth-child(2)")
	p.sees(lastWait + "wb")
}
