package rogue_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
	"robotworld/engine/rogue/bot"
)

// courseFolder returns the folder of real course maps, which are not ours to ship.
func courseFolder(tb testing.TB) string {
	tb.Helper()
	folder := os.Getenv("ROBOTWORLD_MAPS")
	if folder == "" {
		tb.Skip("set ROBOTWORLD_MAPS to a folder of course maps to run this")
	}
	return folder
}

func courseMap(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(courseFolder(tb), name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// rowsOf reads a course file the plain way, to have a second opinion on it.
func rowsOf(file string) (rows [][]rune) {
	for _, line := range strings.Split(strings.TrimSpace(strings.ReplaceAll(file, "\r", "")), "\n")[1:] {
		rows = append(rows, []rune(line))
	}
	return rows
}

func TestCourseMapsLoadSquareForSquareAndPlay(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(courseFolder(t), "*.txt"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no maps found (%v)", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			file := courseMap(t, filepath.Base(path))
			g := play(t, file, "")
			checkSquares(t, g.world(), file)
			var b bot.Bot
			for g.State().Turn < 300 && g.State().Status() == engine.Playing {
				g.do(b.Act(g.world().Observe()))
			}
		})
	}
}

func checkSquares(t *testing.T, w *rogue.World, file string) {
	t.Helper()
	names := map[rune]string{}
	for _, kind := range (rogue.Game{}).Rules(1).Kinds() {
		if kind.Drawable {
			names[kind.Symbol] = kind.Name
		}
	}
	rows, board := rowsOf(file), w.Board()
	if board.Height() != len(rows) || board.Width() != len(rows[0]) {
		t.Fatalf("the board is %d by %d", board.Width(), board.Height())
	}
	for p, square := range board.All() {
		want := names[rows[p.Y][p.X]]
		if p == w.Player() && !strings.Contains(file, "@") {
			want = strings.TrimSpace("player " + want)
		}
		if square.Kinds != want {
			t.Errorf("%v has %q, want %q", p, square.Kinds, want)
		}
	}
}

func TestTheCarrotHuntRabbitLivesLong(t *testing.T) {
	rows := rowsOf(courseMap(t, "carrot-hunt.txt"))
	rows[5][20] = '@' // the walled-in square
	symbols := grid.Map(grid.New[rune](len(rows[0]), len(rows)), func(p grid.Point, _ rune) rune { return rows[p.Y][p.X] })
	var lives []int
	total := 0
	for _, form := range eightForms(symbols) {
		g := play(t, grid.WriteText(form), "")
		for len(g.find("rabbit")) > 0 {
			g.do(rogue.Wait)
		}
		lives, total = append(lives, g.State().Turn), total+g.State().Turn
	}
	t.Logf("the rabbit lives %v rounds, %.1f on average", lives, float64(total)/8)
	if total < 8*200 {
		t.Error("want at least 200")
	}
}

// eightForms returns every turned and mirrored form of a map.
func eightForms(g grid.Grid[rune]) (forms []grid.Grid[rune]) {
	for range 4 {
		transposed := grid.Map(grid.New[rune](g.Height(), g.Width()), func(p grid.Point, _ rune) rune { return g.At(grid.Pt(p.Y, p.X)) })
		g = grid.Map(transposed, func(p grid.Point, _ rune) rune { return transposed.At(grid.Pt(transposed.Width()-1-p.X, p.Y)) })
		forms = append(forms, transposed, g)
	}
	return forms
}
