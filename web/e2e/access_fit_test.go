package e2e

import (
	_ "embed"
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

//go:embed testdata/misfits.js
var misfitsScript string

// expectFit fails the test for whatever is cut off, overlaps, cannot be read, or makes the page scroll.
func (p *player) expectFit(t *testing.T) {
	t.Helper()
	p.Run("await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))") // the board follows the player before a paint
	for _, fault := range driver.Eval[[]string](p, strings.TrimRight(misfitsScript, ";\n")) {
		t.Error(fault)
	}
}

func TestScreensFitTheWindow(t *testing.T) {
	t.Parallel()
	large := []screen{
		{name: "dungeon", link: "game=rogue&seed=1&moves=8"},
		{name: "embedded dungeon", link: "game=rogue&seed=1&embed=1"},
		{name: "Run's own field", link: "game=run&seed=4&upgrades=leap,push&wave=7"},
		{name: "large field", link: "seed=1&size=40x40&robots=2"},
	}
	for _, window := range []struct {
		name    string
		device  driver.Option
		screens []screen
	}{
		{"narrowest phone", driver.Phone(320, 568), append(allScreens(), large...)},
		{"phone on its side", driver.Phone(640, 360), append(allScreens(), large...)},
		{"phone with large text", func(p *driver.Page) { p.Set(driver.Phone(360, 640), driver.FontSize(24)) }, mainScreens()},
		{"small window", driver.Window(800, 600), append(mainScreens(), large...)},
		{"laptop with large text", func(p *driver.Page) { p.Set(driver.FontSize(24)) }, mainScreens()},
		{"laptop at double zoom", driver.Window(683, 384), mainScreens()},
	} {
		t.Run(window.name, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t, parOfFive, window.device, stillness)
			const whole = `(frame => frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight)(document.querySelector($0).parentElement)`
			if side := driver.Eval[float64](p, "document.querySelector('td').offsetWidth"); side < 24 || !driver.Eval[bool](p, whole, driver.Board) {
				t.Errorf("the classic board scrolls, or its squares of %v pixels are too small", side)
			}
			p.tour(window.screens, p.expectFit)
		})
	}
}

func TestWideWindowHasEachButtonInView(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "", driver.Window(800, 600))
	for game, actions := range map[string]string{
		parOfFive: "new restart undo redo hint share edit",
		laden:     "new restart undo redo share pickup drop use explore edit",
	} {
		p.open(game)
		for action := range strings.FieldsSeq(actions) {
			if !p.Shows(driver.Action(action)) {
				t.Errorf("%s has no button %q in view", game, action)
			}
		}
	}
}

func TestLargeBoardFollowsThePlayer(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, longWay, driver.Phone(360, 640), stillness)
	pressPad(p.Page, strings.Repeat("6", 39))
	p.WaitTurn(39)
	p.expectFit(t)
}

func TestFieldWithTheFocusIsNeverCovered(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, parOfFive, driver.Window(683, 384), stillness)
	p.choose("settings")
	p.WaitFor("dialog[open]")
	const covered = `(e => (box => !e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))(e.getBoundingClientRect()))(document.activeElement)`
	for range p.Count("dialog[open] :is(button, input)") {
		if role, name := p.Focused(); driver.Eval[bool](p, covered) {
			t.Errorf("the %s %q has the focus but is covered", role, name)
		}
		p.Press("Tab")
	}
}
