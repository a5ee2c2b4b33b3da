package saves_test

import (
	"maps"
	"os"
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

// fixture returns a file that a release has written. testdata/README.md lists them.
func fixture(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// items reads a fixture that has a key and a text on each line.
func items(t *testing.T, name string) map[string]string {
	t.Helper()
	all := map[string]string{}
	for line := range strings.Lines(fixture(t, name)) {
		key, text, _ := strings.Cut(strings.TrimSpace(line), "\t")
		all[key] = text
	}
	return all
}

// addToLocal puts a fixture in a browser's localStorage, as a tab of that release did.
func addToLocal(t *testing.T, b *pagetest.Browser, name string) {
	t.Helper()
	maps.Copy(b.Local.Items, items(t, name))
}

func fragmentOf(address string) string {
	_, fragment, _ := strings.Cut(address, "#")
	return fragment
}

// buttons returns the buttons that have an action.
func buttons(tab *pagetest.Tab, action string) (found []view.Command) {
	for _, button := range pagetest.Parts[view.Command](tab) {
		if button.Action == action {
			found = append(found, button)
		}
	}
	return found
}

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %q, want %q", what, got, want)
	}
}

// expectGame compares the whole record too, which has the moves to redo and the counts of help.
func expectGame(t *testing.T, tab *pagetest.Tab, fragment string) {
	t.Helper()
	tab.Sees(fragment)
	got := tab.Record()
	want := tab.Link(fragment).Record
	want.Turns = got.Turns // a link that is written by hand need not count its moves
	expect(t, "the game", got.String(), want.String())
}

func expectSwitch(t *testing.T, tab *pagetest.Tab, action string, on bool) {
	t.Helper()
	tab.Do("menu")
	defer tab.Do("close")
	if button, found := tab.Button(action); !found || button.Pressed != view.Pressed(on) {
		t.Errorf("the switch %s is %v, want %v", action, button.Pressed, on)
	}
}

// expectLadder takes the fewest turns that each puzzle was won in, or "-", in the ladder's order.
func expectLadder(t *testing.T, tab *pagetest.Tab, want string) {
	t.Helper()
	tab.Do("puzzles")
	defer tab.Do("close")
	var got []string
	for _, puzzle := range buttons(tab, "puzzle") {
		_, turns, won := strings.Cut(puzzle.Detail, "won in ")
		if !won {
			turns = "-"
		}
		got = append(got, turns)
	}
	expect(t, "the ladder", strings.Join(got, " "), want)
}
