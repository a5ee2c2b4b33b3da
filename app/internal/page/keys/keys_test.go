package keys_test

import (
	"strings"
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
)

const (
	quiet = pagetest.Quiet
	hall  = "game=rogue&board=A...*/...../..@../....."
)

func TestViKeysMoveAndLeaveNoCommandWithoutAKey(t *testing.T) {
	for game, keys := range map[string][2]string{quiet: {"ykuh.lbjn", "789456123"}, hall: {"khjl.", "84265"}} {
		tab := pagetest.Open(t, game)
		tab.Do("keys", "vi-keys")
		if strings.Contains(tab.Text(), "no letter") {
			t.Errorf("the dialog reads\n%s", tab.Text())
		}
		tab.Reload()
		tab.Type("wa" + keys[0])
		tab.Sees(game + "&moves=" + keys[1])
		tab.Type("?")
		tab.Reads("K: Move up", "V: Look")
	}
}

func TestKeysAreChangedForOneGameWarnOfAClashAndCanBeReset(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Do("keys")
	tab.Reads("Stay: S")
	tab.Choose("Undo")
	tab.Press("Shift", "5")
	tab.Reads("keeps its meaning")
	tab.Press("n")
	tab.PressKey(input.Key{Code: "KeyN", Typed: "n", Repeat: true})
	tab.Reads("Clash: N was the key for New game", "New game: no letter", "Undo: N")
	tab.Choose("Redo")
	tab.Press("Escape")
	tab.Reads("Redo: Y")
	tab.Press("Escape")
	tab.Type("26un")
	tab.Sees(quiet + "&moves=2")
	if undo, _ := tab.Button("undo"); undo.Tooltip() != "Undo (N)" {
		t.Errorf("the tooltip is %q", undo.Tooltip())
	}

	other := tab.Browser.Open(hall)
	other.Type("88u")
	other.Sees(hall + "&moves=8")
	tab.Do("keys", "reset-keys", "close")
	tab.Type("u")
	tab.Sees(quiet)
}
