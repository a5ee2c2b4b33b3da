package rogue101_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/engine/grid"
)

var kindOfSymbol = map[rune]string{
	'@': "player", 'R': "rabbit", 'S': "spider", 'L': "leprechaun", 'C': "carrot", '.': "dust", 'G': "gold",
	')': "sword", ']': "armour", '!': "potion", 'A': "amulet", '*': "exit", '#': "wall", '~': "cracked",
}

// expectMap compares the board with a map file that has a size line, read without the game's own reader.
func expectMap(t *testing.T, tab *pagetest.Tab, file string) {
	t.Helper()
	shown := tab.Page.View().Scene.Squares
	rows := strings.Split(strings.TrimSpace(strings.ReplaceAll(file, "\r", "")), "\n")[1:]
	if shown.Height() != len(rows) {
		t.Fatalf("the board has %d rows, want %d", shown.Height(), len(rows))
	}
	assumed := !strings.Contains(file, "@") || !strings.Contains(file, "A") || !strings.Contains(file, "*")
	for y, row := range rows {
		for x, symbol := range []rune(strings.ToUpper(row)) {
			want, known := kindOfSymbol[symbol]
			assumed = assumed || !known && symbol != ' '
			got := shown.At(grid.Pt(x, y)).Kinds
			if !strings.Contains(file, "@") {
				got = strings.TrimSpace(strings.TrimPrefix(got, "player"))
			}
			if got != want {
				t.Errorf("(%d, %d) has %q for the symbol %q", x, y, got, symbol)
			}
		}
	}
	if notices := tab.Page.View().Notices.Texts; (notices != nil) != assumed {
		t.Errorf("the notices are %q", notices)
	}
}

func TestCourseMapsOpenSquareForSquare(t *testing.T) {
	folder := os.Getenv("ROBOTWORLD_MAPS")
	if folder == "" {
		t.Skip("set ROBOTWORLD_MAPS to a folder of course maps to run this")
	}
	names, err := filepath.Glob(filepath.Join(folder, "*.txt"))
	if err != nil || len(names) == 0 {
		t.Fatalf("found no maps in %s (%v)", folder, err)
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			file, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			tab := pagetest.Open(t, mapLink(string(file)))
			expectMap(t, tab, string(file))
			tab.Type("5")
			expectTurn(t, tab, 1)
		})
	}
}
