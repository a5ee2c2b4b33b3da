package loose_test

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

func model(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../../../engine/exercises/creatures/testdata/" + name + ".py")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(tab *pagetest.Tab, code string) {
	for _, e := range pagetest.Parts[view.Element](tab) {
		if e.Tag == "code-editor" {
			e.OnEdit(code)
		}
	}
	tab.Browser.Settle()
}

func pass(t *testing.T, step, code string) *pagetest.Tab {
	t.Helper()
	tab := pagetest.Open(t, "workshop="+step)
	if button, _ := tab.Button("let-loose"); !button.Disabled {
		t.Error("code that has passed nothing can be let loose")
	}
	write(tab, code)
	tab.Do("check-code")
	tab.Reads("Passed")
	return tab
}

func letLoose(t *testing.T, step, code string) *pagetest.Tab {
	t.Helper()
	tab := pass(t, step, code)
	tab.Do("let-loose")
	if tab.Scene() == nil {
		t.Fatalf("there is no board in\n%s", tab.Text())
	}
	return tab
}

func share(tab *pagetest.Tab) (fragment string) {
	tab.Do("share")
	_, fragment, _ = strings.Cut(tab.Field("This link shows the game. It holds none of your code.").Value, "#")
	tab.Press("Escape")
	return fragment
}

func expectTurn(t *testing.T, tab *pagetest.Tab, want int) {
	t.Helper()
	if got := tab.Hook("turn"); got != strconv.Itoa(want) {
		t.Fatalf("the turn is %s, want %d\n%s", got, want, tab.Text())
	}
}

func styles(tab *pagetest.Tab) (css string) {
	for _, e := range pagetest.Parts[view.Element](tab) {
		if e.Tag == "style" {
			css += e.Text
		}
	}
	return css
}

func TestLinkShowsTheSameGameWhereTheCodeIsNot(t *testing.T) {
	for step, name := range map[string]string{
		"creatures-1": "rabbit_breadth", "creatures-7": "robot_rook",
		"creatures-12": "spider_rings", "creatures-13": "thing_barrel",
	} {
		t.Run(name, func(t *testing.T) {
			tab := letLoose(t, step, model(t, name))
			start := tab.Position()
			tab.Type("5")
			expectTurn(t, tab, 1)
			fragment := share(tab)
			t.Logf("the link has %d characters", len(fragment))
			other := pagetest.Open(t, fragment)
			if other.Scene() == nil || other.Position() != tab.Position() {
				t.Fatalf("the link shows another game\n%s", other.Text())
			}
			other.Do("undo")
			if other.Position() != start {
				t.Error("Undo leads to another start")
			}
			other.Type("5")
			if other.Position() != tab.Position() {
				t.Error("the same move leads elsewhere")
			}
			if saved := tab.Saved(); len(saved) > 0 {
				t.Errorf("the game is saved: %v", saved)
			}
		})
	}
}

// counter prints how many turns it has had, and fails on its fourth if the player is in the first column.
const counter = `class Rabbit:
    turns = 0
    def decide(self, view):
        self.turns += 1
        print("turn", self.turns)
        if self.turns == 4 and view.player == (1, 1):
            return 1 / 0
        return (0, 0)
`

func output(tab *pagetest.Tab) string {
	for _, e := range pagetest.Parts[view.Element](tab) {
		if e.Attributes["data-output"] != "" {
			return e.Parts[0].(view.Element).Text
		}
	}
	return ""
}

func TestUndoRunsNoCodeAndTakesBackMemory(t *testing.T) {
	tab := letLoose(t, "creatures-1", counter)
	tab.Type("55")
	printed := output(tab)
	tab.Do("undo", "undo")
	tab.Type("55")
	if output(tab) != printed || printed == "" {
		t.Errorf("the code has printed %q, and then %q", printed, output(tab))
	}
	tab.Do("undo")
	tab.Type("6")
	expectTurn(t, tab, 2)
	if strings.Contains(output(tab), "turn 3") {
		t.Error("a rabbit remembers a turn that was taken back")
	}
}

func TestExceptionShowsItsLineAndCostsNoTurn(t *testing.T) {
	tab := letLoose(t, "creatures-1", counter)
	tab.Type("5555")
	expectTurn(t, tab, 3)
	tab.Reads("Your code has stopped", "ine 7")
	tab.Type("6")
	expectTurn(t, tab, 4)
}

func TestClickWalksAllTheWay(t *testing.T) {
	tab := letLoose(t, "creatures-1", counter)
	tab.Click(5, 1)
	tab.Browser.Wait(time.Second)
	expectTurn(t, tab, 4)
}

func TestLinkPlaysOnOnlyWithItsOwnCode(t *testing.T) {
	tab := letLoose(t, "creatures-1", counter)
	tab.Type("6")
	fragment := share(tab)
	stranger := pagetest.Open(t, fragment)
	stranger.Type("6")
	expectTurn(t, stranger, 1)
	stranger.Hears("not their code")

	author := tab.Browser.Open(fragment)
	if output(author) != "" {
		t.Error("opening a link has run code")
	}
	author.Type("6")
	expectTurn(t, author, 2)

	for _, damaged := range []string{fragment[:len(fragment)-9], strings.Replace(fragment, "loose1-", "loose1-AA", 1)} {
		refused := pagetest.Open(t, damaged)
		refused.Alerts("cut short or garbled")
		if refused.Scene() != nil {
			t.Error("a damaged link shows a game")
		}
	}
}

func TestStudentsTextCannotLeaveItsStyle(t *testing.T) {
	const picture = `<text>"); } mark { color: red } \\ &lt;/style></text><rect`
	code := strings.NewReplacer(`"barrel"`, `"x{}mark{}</style>"`, "<rect", picture).Replace(model(t, "thing_barrel"))
	image := regexp.MustCompile(`url\("data:image/svg\+xml,[^"\\<>\s]*"\)`)
	tab := pass(t, "creatures-13", code)
	for _, place := range []string{"verdict", "game"} {
		css := styles(tab)
		if !image.MatchString(css) || strings.Contains(image.ReplaceAllString(css, ""), "mark") {
			t.Errorf("the %s has these styles: %s", place, css)
		}
		tab.Do("let-loose")
	}
}
