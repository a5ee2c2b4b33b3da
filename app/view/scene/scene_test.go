package scene_test

import (
	"slices"
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// html writes a square's attributes, less its place.
func html(picture *scene.Scene, x, y int) string {
	var pairs []string
	for i, value := range picture.Cell(grid.Pt(x, y)) {
		if name := scene.CellNames[i]; name != "data-x" && name != "data-y" && value != "" {
			pairs = append(pairs, name+"="+value)
		}
	}
	return strings.Join(pairs, " | ")
}

func TestSquaresAreWrittenWithTheirHooksClassesAndNames(t *testing.T) {
	for _, c := range []struct {
		link, keys string
		x, y       int
		want       string
	}{
		{pagetest.Sheltered, "", 2, 2, "aria-label=empty, column 3, row 3"},
		{pagetest.Sheltered, "hl", 0, 0, "data-kind=player | data-hint=true | data-aim=true | class=top top-robots-player reach hint cursor aim | aria-label=player, hint, column 1, row 1 | id=square-0-0"},
		{pagetest.Sheltered, "5", 3, 0, "data-kind=robot | class=top top-robots-robot slide toward-6 odd | aria-label=robot, column 4, row 1"},
		{pagetest.Sheltered, "555", 2, 0, "class=ghost ghost-robots-robot departed odd | aria-label=empty, column 3, row 1 | style=--ex:-1;--ey:0;"},
		{"seed=1&board=O@...../......./......./......R", "4", 3, 1,
			"data-kind=player | class=top top-robots-player teleport toward-7 odd reach | aria-label=player, column 4, row 2 | style=--dx:-3;--dy:-1;"},
		{"game=rogue&board=@S~/%23%23%23/A%23*", "6", 1, 0,
			"data-kind=spider | data-hp=3 | class=top top-rogue-spider lunge toward-4 odd hurt tenths-5 struck | aria-label=spider, column 2, row 1"},
	} {
		tab := pagetest.Open(t, c.link)
		tab.Type(c.keys)
		if got := html(tab.Page.View().Scene, c.x, c.y); got != c.want {
			t.Errorf("%s after %q:\n got %s\nwant %s", c.link, c.keys, got, c.want)
		}
	}
}

func TestChangesAreExactlyTheSquaresThatAreWrittenDifferently(t *testing.T) {
	tab := pagetest.Open(t, "seed=3")
	for key := range strings.SplitSeq("7h9l6luu", "") {
		last := tab.Page.View().Scene
		tab.Press(key)
		next := tab.Page.View().Scene
		changes := slices.Collect(next.Changes(last))
		for at := range next.Squares.All() {
			if differs := next.Cell(at) != last.Cell(at); differs != slices.Contains(changes, at) {
				t.Errorf("after %s, %v differs: %v", key, at, differs)
			}
		}
		if (next.CursorID() != "") != (tab.Marked("cursor") != nil) {
			t.Errorf("after %s the cursor is %q", key, next.CursorID())
		}
	}
}

func TestEveryPieceOfACrowdSlidesUnlessItIsOutOfView(t *testing.T) {
	tab := pagetest.Open(t, "seed=1&size=40x40&robots=40&tools=")
	tab.Type("5")
	robots := tab.Marked("robot")
	tab.ExpectMarked("slide", robots...)
	picture := tab.Page.View().Scene
	picture.StillOutside(grid.Pt(0, 0), grid.Pt(39, 19))
	for _, at := range robots {
		if slides := strings.Contains(html(picture, at.X, at.Y), "slide"); slides != (at.Y < 20) {
			t.Errorf("with the upper half in view, the robot at %v slides: %v", at, slides)
		}
	}
}

func TestExplanationLeavesAGhostWhereAPieceStood(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Sheltered)
	tab.Type("555")
	tab.Do("explain")
	tab.ExpectMarked("ghost-robots-robot", grid.Pt(2, 0))
	tab.ExpectMarked("departed")
}

type pictured struct{ robots.Game }

type picturedRules struct{ engine.Rules }

func (pictured) Rules(int) engine.Rules { return picturedRules{} }

func (picturedRules) Kinds() []engine.Kind {
	return []engine.Kind{{Name: "plain", Symbol: '"'}, {Name: "rook", Symbol: 'K', Picture: ` <svg fill="#f00"></svg>`}}
}

func TestKindBringsItsSymbolAndItsPicture(t *testing.T) {
	css := scene.SymbolStyles(pictured{})
	for _, want := range []string{`ghost-robots-plain::before{content:"\22"}`, `.pictures .top-robots-rook::after`, `svg+xml,%3Csvg%20xmlns%3D`, `fill%3D%22%23f00%22`} {
		if !strings.Contains(css, want) || strings.Contains(css, ".pictures .top-robots-plain") {
			t.Errorf("%s is not in\n%s", want, css)
		}
	}
}
