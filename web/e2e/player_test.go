package e2e

import (
	"fmt"
	"net/url"
	"slices"
	"testing"

	"robotworld/engine"
	"robotworld/engine/enginetest"
	"robotworld/engine/grid"
	"robotworld/web/e2e/driver"
)

// Games that several tests play.
const (
	parOfFive   = "seed=3" // a classic deal, with scrap to the right of the player
	winOfFive   = "79961"
	twoStaysWin = "board=@.*.R/...../....."
	oneStayLose = "board=R.R/.@./..."
	openField   = "board=......../......../......../...@..../......../......../......%23%23/......%23R" // the robot is walled in
)

// rogueMap returns the link to a Rogue map, whose rows end in "/".
func rogueMap(rows string) string { return "game=rogue&board=" + url.QueryEscape(rows) }

// player is a page that one test plays several games on, since loading one is dear.
type player struct {
	*driver.Page
	t      *testing.T
	opened int
}

func newPlayer(t *testing.T, fragment string, options ...driver.Option) *player {
	t.Helper()
	return &player{Page: play(t, fragment, options...), t: t}
}

// stateOf returns the position that the engine, run natively, gives for a link.
func (p *player) stateOf(fragment string) engine.State {
	p.t.Helper()
	return replayLink(p.t, fragment).State()
}

// open changes the fragment to a link with a seed or a board, and waits for its game.
func (p *player) open(fragment string) {
	p.t.Helper()
	if p.Shows(driver.Board) && p.Hooks() == enginetest.Hooks(p.stateOf(fragment)) {
		p.open("board=@../.../O.R") // or the game on the screen would pass for the new one
	}
	p.opened++
	p.SetFragment(fmt.Sprint(fragment, "&visit=", p.opened)) // a distinct link has no autosave to resume
	p.sees(fragment)
}

// sees waits until the board shows the position of a link.
func (p *player) sees(fragment string) {
	p.t.Helper()
	waitPosition(p.t, p.Document, fragment)
}

// hears waits until the message line has all of the texts.
func (p *player) hears(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.WaitText(messageLine, text)
	}
}

// reach returns the selector of a command's button, and opens the menu if it is there.
func (p *player) reach(action string, press func(selector string)) string {
	p.t.Helper()
	if !p.Shows(driver.Action(action)) {
		press(driver.Action("menu"))
	}
	return driver.Action(action)
}

// choose clicks a command's button, in the menu if need be.
func (p *player) choose(action string) {
	p.t.Helper()
	runCommand(p.Document, action)
}

// flipSymbols turns Plain symbols on or off.
func (p *player) flipSymbols() {
	p.t.Helper()
	button := p.reach("symbols", p.Click)
	before := p.Attr(button, "aria-pressed")
	p.Click(button)
	p.WaitGone(fmt.Sprintf("%s[aria-pressed=%q]", button, before))
	p.closeDialog()
}

func (p *player) closeDialog() {
	p.t.Helper()
	dismissDialog(p.Document)
}

// labelled returns a selector for the button or field in the open dialog whose label starts with text.
func (p *player) labelled(text string) string {
	p.t.Helper()
	const find = `[...document.querySelectorAll("dialog[open] :is(button, label)")].find(e => e.textContent.startsWith($0))`
	p.Wait(find, text)
	p.Run("const found = "+find+"; (found.control ?? found).dataset.labelled = $0", text)
	return fmt.Sprintf("dialog[open] [data-labelled=%q]", text)
}

// walk makes RobotWars moves, given as number-pad digits, by pressing their squares.
func (p *player) walk(digits string, press func(x, y int)) {
	p.t.Helper()
	for _, digit := range []byte(digits) {
		d, _ := grid.DirectionOf(digit)
		turn, to := p.Turn(), grid.Pt(p.Find("player")).Step(d)
		press(to.X, to.Y)
		p.WaitTurn(turn + 1)
	}
}

// squares lists, in reading order, the squares that match a selector such as ".reach".
func (p *player) squares(selector string) []grid.Point {
	p.t.Helper()
	return driver.Eval[[]grid.Point](p, "[...document.querySelectorAll($0)].map(({dataset}) => ({X: +dataset.x, Y: +dataset.y}))",
		driver.Board+" td"+selector)
}

func (p *player) expectSquares(selector string, want ...grid.Point) {
	p.t.Helper()
	if got := p.squares(selector); !slices.Equal(got, want) {
		p.t.Errorf("td%s is at %v, want %v", selector, got, want)
	}
}

func (p *player) expectTurn(want int) {
	p.t.Helper()
	if got := p.Turn(); got != want {
		p.t.Errorf("it is turn %d, want %d", got, want)
	}
}

func (p *player) expectHook(name, want string) {
	p.t.Helper()
	if got := p.Attr(driver.Board, "data-"+name); got != want {
		p.t.Errorf("data-%s is %q, want %q", name, got, want)
	}
}

// answer presses a key and returns what the page announces.
func (p *player) answer(code string) string {
	p.t.Helper()
	// The message may yet gain a verdict on the board, which is no answer.
	p.Wait(`!document.querySelector("main").textContent.includes("Par …")`)
	const message = "document.querySelector('[role=status]').textContent"
	before := driver.Eval[string](p, message)
	p.Press(code)
	p.Wait(message+" !== $0", before)
	return p.Text(messageLine)
}
