package e2e

import (
	"strings"
	"testing"

	"robotworld/engine/grid"
	"robotworld/web/e2e/driver"
)

// A step right or down-right is fatal here, and a stay wrecks the upper robot.
const markedBoard = "board=...../@.*R./..R../.....&seed=0"

func TestPointingPreviewsTheRobotsReply(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, markedBoard)
	p.Hover(driver.Square(0, 1))
	p.WaitFor("td.ghost:not(.departed)")
	p.expectSquares(".ghost-robots-robot", grid.Pt(1, 1), grid.Pt(2, 1))
	p.expectSquares(".wrecked", grid.Pt(2, 1))
	p.Hover(driver.Square(4, 3))
	p.WaitGone("td.ghost:not(.departed)")
	p.Hover(driver.Square(1, 2))
	p.WaitFor(driver.Square(1, 2) + ".fatal")
	p.Hover("[role=status]")
	p.WaitGone("td:is(.ghost:not(.departed), .fatal)")
	p.sees(markedBoard)
}

func TestSwitchShowsEitherGameAsPlainSymbols(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, twoStaysWin)
	expect := func(want string) {
		t.Helper()
		const drawn = `[...document.querySelectorAll($0)].map(td => getComputedStyle(td, "::after"))
			.map(style => style.backgroundImage.startsWith("url") ? "▣" : style.content.replaceAll('"', "")).join("")`
		if got := driver.Eval[string](p, drawn, driver.Board+" td.top"); got != want {
			t.Errorf("the pieces are drawn as %s, want %s", got, want)
		}
	}
	expect("▣▣▣")
	p.flipSymbols()
	expect("@*R")
	p.open(rogueMap("@)#/A*G/RSL"))
	expect("@)#A*GRSL")
	p.flipSymbols()
	expect("▣▣▣▣▣▣▣▣▣")
}

func TestPiecesSlideUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, markedBoard, driver.Media("prefers-reduced-motion", "no-preference"))
	const animated = `[...document.querySelectorAll("td")].filter(td =>
		[null, "::before", "::after"].some(layer => getComputedStyle(td, layer).animationName !== "none")).length`
	p.walk("8", p.ClickSquare)
	if got := driver.Eval[int](p, animated); got != 3 {
		t.Errorf("%d squares are animated, want the player's and both robots'", got)
	}
	p.Set(driver.Media("prefers-reduced-motion", "reduce"))
	if got := driver.Eval[int](p, animated); got != 0 {
		t.Errorf("%d squares are animated although motion is reduced", got)
	}
}

func TestFightShowsHealthAndUnseenSquaresGiveNothingAway(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, rogueMap("@S~/###/A#*")+"&moves=6")
	p.expectSquares(`.hurt:is([data-hp="19"], [data-hp="3"])`, grid.Pt(0, 0), grid.Pt(1, 0))
	if bar := driver.Eval[string](p, `getComputedStyle(document.querySelector($0), "::after").borderImageSource`, driver.Square(1, 0)); !strings.Contains(bar, "50%") {
		t.Errorf("the spider's health bar is %s, want it half full", bar)
	}

	p.open("game=rogue&v=1&seed=1")
	playPad(p.Page, "555")
	const looks = `[...new Set([...document.querySelectorAll("td[data-kind~=unseen]")].map(td =>
		td.outerHTML.replace(/data-[xy]="\d+"|column \d+, row \d+/g, "").split(/[ >]/).sort().join(" ")))]`
	if got := driver.Eval[[]string](p, looks); len(got) != 1 || strings.Contains(got[0], "data-hp") {
		t.Errorf("unseen squares differ, or have hit points: %q", got)
	}
}
