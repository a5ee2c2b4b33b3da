package grid_test

import (
	"slices"
	"strings"
	"testing"

	"robotworld/engine/grid"
)

// maze is a drawn area in which # blocks.
type maze struct{ grid.Grid[rune] }

func newMaze(rows ...string) maze {
	blank := grid.New[rune](len(rows[0]), len(rows))
	return maze{grid.Map(blank, func(p grid.Point, _ rune) rune { return rune(rows[p.Y][p.X]) })}
}

func (m maze) open(p grid.Point) bool    { return m.At(p) != '#' }
func (m maze) blocked(p grid.Point) bool { return m.At(p) == '#' }

func (m maze) find(symbol rune) (found []grid.Point) {
	for p, r := range m.All() {
		if r == symbol {
			found = append(found, p)
		}
	}
	return found
}

// redraw returns the rows with a new symbol for each square, joined by slashes.
func (m maze) redraw(symbol func(grid.Point, rune) rune) string {
	drawn := grid.Map(m.Grid, symbol)
	var rows []string
	for y := range drawn.Height() {
		rows = append(rows, string(drawn.Row(y)))
	}
	return strings.Join(rows, "/")
}

func TestFloodMeasuresToTheNearestSource(t *testing.T) {
	m := newMaze(
		"o#  #.",
		" # ###",
		"     o")
	for limit, want := range map[int]string{99: "0-56--/1-4---/233210", 2: "0-----/1-----/2--210"} {
		d := grid.Flood(m, m.find('o'), limit, m.open)
		got := m.redraw(func(p grid.Point, _ rune) rune {
			if steps, reached := d.At(p); reached {
				return rune('0' + steps)
			}
			return '-'
		})
		if got != want {
			t.Errorf("within %d: got %s, want %s", limit, got, want)
		}
	}
}

func TestFloodReachesNothingOffTheAreaOrWithoutSources(t *testing.T) {
	m := newMaze("o ")
	if _, reached := grid.Flood(m, m.find('o'), 9, m.open).At(grid.Pt(-1, 0)); reached {
		t.Error("reached a square off the area")
	}
	if _, reached := grid.Flood(m, nil, 9, m.open).At(grid.Pt(0, 0)); reached {
		t.Error("reached a square without a source")
	}
}

func TestRoute(t *testing.T) {
	for name, c := range map[string]struct {
		maze maze
		want []grid.Point
	}{
		"round a wall":       {newMaze("@#x", "   "), []grid.Point{{0, 1}, {1, 1}, {2, 1}, {2, 0}}},
		"the nearest goal":   {newMaze("x  @ x"), []grid.Point{{4, 0}, {5, 0}}},
		"no diagonal gaps":   {newMaze("@#", "#x"), nil},
		"no goal to be seen": {newMaze("@ "), nil},
	} {
		m := c.maze
		floor := func(p grid.Point) bool { return m.At(p) == ' ' } // so a goal is not open
		got := grid.Route(m, m.find('@')[0], floor, func(p grid.Point) bool { return m.At(p) == 'x' })
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
