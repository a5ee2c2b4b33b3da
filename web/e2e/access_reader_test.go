package e2e

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
	"robotworld/web/e2e/driver"
)

// tabTo presses Tab until an element with this role and name has the focus.
func (p *player) tabTo(role, name string) {
	p.t.Helper()
	for range 40 {
		if gotRole, gotName := p.Focused(); gotRole == role && strings.HasPrefix(gotName, name) {
			return
		}
		p.Press("Tab")
	}
	p.t.Fatalf("Tab never reaches a %s named %q", role, name)
}

func (p *player) expectFocus(role, name string) {
	p.t.Helper()
	p.Wait("document.activeElement !== document.body")
	if gotRole, gotName := p.Focused(); gotRole != role || gotName != name {
		p.t.Errorf("the focus is on the %s %q, want the %s %q", gotRole, gotName, role, name)
	}
}

// boardAsSpoken writes a classic board down from the names of its squares.
func (p *player) boardAsSpoken() string {
	p.t.Helper()
	symbols := map[string]string{"empty": ".", "you": "@", "player": "@", "robot": "R", "scrap pile": "*", "portal": "O"}
	var board strings.Builder
	for _, name := range p.Spoken("gridcell") {
		what, where, _ := strings.Cut(name, ", ")
		if symbols[what] == "" {
			p.t.Fatalf("a square is called %q", name)
		}
		if strings.HasPrefix(where, "column 1,") {
			board.WriteString("\n")
		}
		board.WriteString(symbols[what])
	}
	return board.String()
}

func TestRobotWarsIsWonByKeysAndNamesAlone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "")
	p.tabTo("grid", "RobotWars board")
	imagined := p.stateOf("board=" + url.QueryEscape(p.boardAsSpoken())).World.(*robots.World)
	solution, err := solver.Solve(imagined, engine.Unpaced)
	if err != nil {
		t.Fatal(err)
	}
	var said string
	for i, move := range solution.Moves {
		said = p.answer("Digit" + move.Token())
		if !strings.HasPrefix(said, "Turn "+strconv.Itoa(i+1)+": You ") || len(said) > 140 {
			t.Errorf("turn %d is announced as %q", i+1, said)
		}
	}
	if !strings.Contains(said, "You win") || !slices.Contains(p.Spoken("heading"), "You win!") {
		t.Fatalf("the win is not announced: %q", said)
	}
	p.tabTo("button", "New game")
	p.answer("Enter")
	p.expectFocus("grid", "RobotWars board")
}

func TestRogueIsWonByKeysAndAnnouncementsAlone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, rogueMap("#######/#@#  A#/# # ###/#  S *#/#######"))
	p.tabTo("grid", "Rogue One-oh-One board")
	adjacent := regexp.MustCompile(`Threats: spider[^,]*, 1 (\w+)[.;]`)
	way := regexp.MustCompile(`The way to .* starts \d+ (\w+)`)
	arrows := map[string]string{"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
	for range 40 {
		survey, key := p.answer("KeyT"), "KeyG"
		if threat := adjacent.FindStringSubmatch(survey); threat != nil {
			key = arrows[threat[1]]
		} else if leg := way.FindStringSubmatch(survey); leg != nil {
			key = arrows[leg[1]]
		}
		if strings.Contains(p.answer(key), "You win") {
			return
		}
	}
	t.Errorf("no win came of following the directions:\n%s", p.Text("[role=log]"))
}

func TestGridIsOneTabStopAndNamesItsSquares(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "board=@.*/O%23R/PDF")
	want := []string{"you", "empty", "scrap pile", "portal", "wall", "robot", "second player", "diagonal robot", "fast robot"}
	names := p.Spoken("gridcell")
	if len(names) != len(want) || len(p.Spoken("row")) != 3 {
		t.Fatalf("the squares are called %q", names)
	}
	for i, name := range names[1:] {
		if place := grid.Pt((i+1)%3, (i+1)/3).Place(); !strings.HasPrefix(name, want[i+1]) || !strings.HasSuffix(name, place) {
			t.Errorf("a square is called %q, want %q at %s", name, want[i+1], place)
		}
	}
	p.tabTo("grid", "RobotWars board")
	p.Press("Tab")
	if role, name := p.Focused(); role == "grid" || role == "gridcell" {
		t.Errorf("a second Tab stops at the %s %q", role, name)
	}
}

func TestLookMovesACursorAndEnterPlaysThere(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, twoStaysWin)
	p.tabTo("grid", "RobotWars board")
	p.answer("KeyL")
	for _, step := range [][2]string{
		{"ArrowUp", "That is the edge of the board."},
		{"ArrowRight", "Empty at column 2, row 1: 1 right."},
		{"ArrowRight", "A scrap pile at column 3, row 1: 2 right."},
		{"Enter", "too far away"},
	} {
		if got := p.answer(step[0]); !strings.Contains(got, step[1]) {
			t.Errorf("%s is answered with %q, want %q", step[0], got, step[1])
		}
	}
	p.expectFocus("gridcell", "scrap pile, column 3, row 1")
	p.expectTurn(0)
	p.Press("ArrowLeft", "ArrowDown", "Enter")
	p.sees(twoStaysWin + "&moves=3")
	p.Press("KeyL", "ArrowLeft", "Escape", "ArrowUp")
	p.sees(twoStaysWin + "&moves=38")
}

func TestLookThatIsChosenByKeyboardPutsTheFocusOnTheBoard(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, twoStaysWin)
	p.tabTo("button", "Menu")
	p.Press("Enter")
	p.WaitFor("dialog[open]")
	p.tabTo("button", "Look")
	p.answer("Enter")
	p.answer("ArrowRight")
	p.expectFocus("gridcell", "empty, column 2, row 1")
}

func TestKeyReadsOutThreatsPortalsAndScrap(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "board=O...R/.@.../...*.")
	want := "You stand at column 2, row 2. 1 robot: 1 up and 3 right. 1 portal: 1 up and 1 left. 1 scrap pile: 1 down and 2 right."
	for range 2 { // asking again must change the live region, or it is not spoken
		if got := p.answer("KeyT"); got != want {
			t.Errorf("T is answered with %q, want %q", got, want)
		}
	}
}

func TestQuestionMarkListsTheKeys(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "")
	for game, commands := range map[string][]string{
		parOfFive: {"Q W E", "U Undo", "H Hint", "N New game", "L Look", "T Tell", "? Help"},
		laden:     {"W A S D", "G P Pick up", "X Drop", "E Use", "O Explore", "U Undo", "N New game", "L Look", "T Tell"},
	} {
		p.open(game)
		p.tabTo("grid", "R")
		p.PressKey(driver.Key{Code: "Slash", Key: "?", Modifiers: driver.Shift})
		p.WaitFor("dialog[open] dl")
		keys := p.Text("dialog[open] dl")
		for _, command := range commands {
			if !strings.Contains(keys, command) {
				t.Errorf("the help lacks %q: %s", command, keys)
			}
		}
		p.Press("Escape")
		p.WaitGone("dialog[open]")
		if role, name := p.Focused(); role != "grid" {
			t.Errorf("closing the help leaves the focus on the %s %q", role, name)
		}
	}
}
