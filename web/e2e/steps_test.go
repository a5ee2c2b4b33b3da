package e2e

import (
	"testing"

	"robotworld/app/link"
	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
	"robotworld/engine/run"
	"robotworld/web/e2e/driver"
)

// Small games for the tests of links, saves and results.
const (
	// shelteredBoard is won by staying three times, which is its par.
	shelteredBoard = "board=@*..R/...../....."
	// larderMap has a carrot, a sword, the amulet and the exit in a row.
	larderMap = "game=rogue&board=@C)+A*/%23%23%23%23%23%23/%23%23%23%23%23%23"
)

const (
	alertBanner  = "[role=alert]"
	noticeBanner = "[data-notice]"
	messageLine  = "[role=status]"
	linkField    = "input[data-link]"
	openDialog   = "dialog[open]"
)

// runCommand presses a command's button, in the menu if that is where it is.
func runCommand(game *driver.Document, action string) {
	if !game.Shows(driver.Action(action)) {
		game.Click(driver.Action("menu"))
	}
	game.Click(driver.Action(action))
}

// clickText clicks the element that matches selector and contains text.
func clickText(game *driver.Document, selector, text string) {
	game.WaitText(selector, text)
	game.Run(`for (const element of document.querySelectorAll("[data-wanted]")) delete element.dataset.wanted;
		[...document.querySelectorAll($0)].find(element => element.textContent.includes($1)).dataset.wanted = ""`, selector, text)
	game.Click("[data-wanted]")
}

func dismissDialog(game *driver.Document) {
	game.Click(driver.Action("close"))
	game.WaitGone(openDialog)
}

// playPad plays number-pad digits and waits for their turns.
func playPad(page *driver.Page, digits string) {
	turn := page.Turn()
	pressPad(page, digits)
	page.WaitTurn(turn + len(digits))
}

func reloadGame(page *driver.Page) {
	page.Reload()
	page.WaitReady()
}

func waitValue(game *driver.Document, selector, value string) {
	game.Wait("document.querySelector($0).value === $1", selector, value)
}

// filledValue waits until a field that has just been drawn has its text.
func filledValue(game *driver.Document, selector string) string {
	game.Wait("document.querySelector($0).value", selector)
	return game.Value(selector)
}

func waitHooks(game *driver.Document, hooks string) {
	game.Wait("("+driver.HooksScript+")(document.querySelector($0)) === $1", driver.Board, hooks)
}

// waitPosition waits until the page shows what the engine makes of a link.
func waitPosition(t *testing.T, game *driver.Document, address string) {
	t.Helper()
	waitHooks(game, enginetest.Hooks(replayLink(t, address).State()))
}

func readLink(t *testing.T, address string) link.Link {
	t.Helper()
	l, err := link.Parse(address, robots.Game{}, run.Game{}, rogue.Game{})
	if err != nil {
		t.Fatalf("%s: %v", address, err)
	}
	return l
}

func replayLink(t *testing.T, address string) *engine.Session {
	t.Helper()
	session, err := engine.Open(readLink(t, address).Record, engine.Unpaced)
	if err != nil {
		t.Fatalf("%s: %v", address, err)
	}
	return session
}
