package robotwars_test

import (
	"strconv"
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/play"
	"robotworld/app/robotwars"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

var rook = robots.RobotType{Name: "rook", Symbol: 'K', About: "Never steps diagonally.", Chaser: robots.ChaserFunc(
	func(c robots.Chase) (grid.Direction, string) {
		if c.Robot.X != c.Player.X {
			return c.Robot.Toward(grid.Pt(c.Player.X, c.Robot.Y)), "it makes for the player's column"
		}
		return c.Robot.Toward(c.Player), "it has reached the player's column"
	})}

func withRooks(t *testing.T, fragment string) *pagetest.Tab {
	t.Helper()
	b := pagetest.NewBrowser(t)
	b.Games = []play.Game{robotwars.New(robots.Game{}.With(rook))}
	return b.Open(fragment)
}

func expectRooks(t *testing.T, tab *pagetest.Tab, want int) {
	t.Helper()
	if got := len(tab.Marked("rook")); got != want {
		t.Errorf("%s has %d rooks, want %d", tab.Record(), got, want)
	}
}

func TestCustomRobotIsDealtByALinkAndBySettings(t *testing.T) {
	expectRooks(t, withRooks(t, "rook=3&robots=0"), 3)
	tab := withRooks(t, "")
	expectRooks(t, tab, 1)
	for _, count := range []int{2, 0} {
		tab.Do("settings")
		tab.Fill("Rook", strconv.Itoa(count))
		tab.Do("deal")
		tab.Reload()
		tab.Do("new")
		expectRooks(t, tab, count)
		expectRooks(t, tab.Browser.Open(""), count)
	}
	tab.Do("classic")
	expectRooks(t, tab, 1)
}

func TestCustomRobotIsDrawnPreviewedExplainedSolvedAndNamedInItsLink(t *testing.T) {
	tab := withRooks(t, "board=@.R/*../...&edit=1")
	tab.Choose("rook")
	tab.Click(1, 2)
	tab.Choose("empty")
	tab.Click(2, 0)
	tab.Reads("Par is 2")
	tab.Do("play", "help")
	tab.Reads("Never steps diagonally.")
	tab.Do("close")
	tab.Point(input.Hover, 0, 0)
	tab.ExpectMarked("ghost-robots-rook", grid.Pt(0, 2))
	followHints(t, tab)
	tab.Do("share", "close", "explain")
	tab.Reads("The rook at", "the player's column")

	pagetest.Open(t, tab.Link(tab.Clipboard).String()).Alerts("custom rules", "“rook”")
}
