package e2e

import (
	"strings"
	"testing"

	"robotworld/web/e2e/driver"
)

// laden is a game in which the player carries a sword and armour, on a bare square.
var laden = rogueMap("@)] #/#####/A###*") + "&moves=6ga6ga6"

// longWay winds over a board that is larger than a phone.
var longWay = func() string {
	lane, wall := strings.Repeat(".", 38), strings.Repeat("#", 39)
	bend := "/" + wall + "./." + lane + "./." + wall + "/." + lane + "."
	return rogueMap("@" + lane + "." + strings.Repeat(bend, 4) + "/" + wall + "A/" + wall + "*")
}()

func TestBothGamesAreWonByClicks(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, parOfFive)
	p.expectHook("par", "5")
	p.choose("hint")
	p.WaitFor(driver.Square(4, 8) + "[data-hint]")
	p.walk(winOfFive, p.ClickSquare)
	p.sees(parOfFive + "&moves=" + winOfFive)
	p.WaitText(".ending", "5 moves, exactly par, with 1 hint.")
	if log := p.Text("[role=log]"); p.Count("[role=log] li") != 5 || !strings.HasPrefix(log, "You move up-left") {
		t.Errorf("the log does not tell the five turns:\n%s", log)
	}

	p.open(rogueMap("*@G  A/######/######"))
	p.ClickSquare(2, 0)
	p.choose("pickup")
	p.WaitText("[data-stats]", "Gold:10 ")
	p.ClickSquare(5, 0)
	p.WaitTurn(5)
	p.choose("pickup")
	p.WaitText(".inventory", "amulet")
	p.ClickSquare(0, 0)
	p.WaitStatus("won")
}

func TestReplayIsSteeredByItsSliderItsLogAndKeys(t *testing.T) {
	t.Parallel()
	const slider = "input[type=range]"
	p := newPlayer(t, quietBoard+"&moves=2638")
	p.choose("replay")
	waitValue(p.Document, slider, "4")
	p.Click(slider)
	p.sees(quietBoard + "&moves=26")
	p.Run("document.querySelector($0).focus()", slider)
	p.Press("ArrowLeft")
	p.sees(quietBoard + "&moves=2")
	p.Press("Space")
	p.sees(quietBoard + "&moves=2638")
	p.Click("[role=log] li:first-child")
	waitValue(p.Document, slider, "1")
	p.Click(driver.Action("play-on"))
	p.WaitGone(slider)
	p.Press("Space")
	p.sees(quietBoard + "&moves=25")
}

func TestDialogClosesInEveryWayAndGivesTheKeysBack(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, openField)
	for i, leave := range []func(){p.closeDialog, func() { p.Press("Escape") }, func() { p.ClickAt(driver.Point{X: 4, Y: 400}) },
		func() { p.Run("document.querySelector('dialog').requestClose()") }} {
		p.choose("settings")
		p.Click(p.labelled("Big field"))
		p.Press("KeyN", "KeyU", "KeyW") // the game's keys rest meanwhile
		leave()
		p.Wait("!document.querySelector('dialog').firstChild")
		p.Press("Numpad5")
		p.sees(openField + "&moves=" + strings.Repeat("5", i+1))
	}

	p.open(laden)
	p.Press("KeyX", "Digit1", "KeyX") // typed ahead of the dialog
	p.WaitTurn(7)
}
