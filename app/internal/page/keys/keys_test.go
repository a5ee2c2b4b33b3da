package keys_test

import (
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
		tab.Reload()
		tab.Type("wa" + keys[0])
		tab.Sees(game + "&moves=" + keys[1])
		tab.Type("?")
		tab.Reads("K: Move up", "V: Look")
	}
}

func TestKeysAreChangedForAllGamesWarnOfAClashAndCanBeReset(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Do("keys")
	tab.Reads("Stay: S")
	tab.Choose("Undo")
	tab.Press("Shift", "5")
	tab.Reads("keeps its meaning")
	tab.Press("n")
	tab.PressKey(input.Key{Code: "KeyN", Typed: "n", Repeat: true})
	tab.Reads("Clash: N was the key for New game", "New game: U", "Undo: N")
	tab.Choose("Redo")
	tab.Press("Escape")
	tab.Reads("Redo: Y")
	tab.Press("Escape")
	tab.Type("26n")
	tab.Sees(quiet + "&moves=2")
	if undo, _ := tab.Button("undo"); undo.Tooltip() != "Undo (N)" {
		t.Errorf("the tooltip is %q", undo.Tooltip())
	}

	other := tab.Browser.Open(hall)
	other.Type("88n")
	other.Sees(hall + "&moves=8")
	tab.Do("keys", "reset-keys", "close")
	tab.Type("u")
	tab.Sees(quiet)
}

func TestKeysThatAreChangedInOneGameHoldInTheNext(t *testing.T) {
	const run = "game=run&" + quiet
	tab := pagetest.Open(t, quiet)
	tab.Do("keys")
	tab.Choose("Move left")
	tab.Press("o")
	tab.Go(run)
	tab.Type("o")
	tab.Sees(run + "&moves=4")
	tab.Type("?")
	tab.Reads("O: Move left", "K: Wait it out")
}

func TestUndoOnZCostsAZERTYNoMove(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	z := input.Key{Code: "KeyW", Typed: "z"}
	tab.Do("keys")
	tab.Choose("Undo")
	tab.PressKey(z)
	tab.Reads("Z was the key for Move up, which is now U", "Move down-left: Z (its place")
	tab.Do("close")
	for _, key := range []input.Key{{Code: "KeyZ", Typed: "w"}, {Code: "KeyU", Typed: "u"}, {Code: "KeyD", Typed: "d"}, z} {
		tab.PressKey(key)
	}
	tab.Sees(quiet + "&moves=18")
}

func TestShiftGivesACommandWhoseLetterIsOnAKeyThatMoves(t *testing.T) {
	tab := pagetest.Open(t, quiet)
	tab.Type("6u")
	tab.PressKey(input.Key{Code: "KeyZ", Typed: "Y", Shift: true}) // QWERTZ
	tab.PressKey(input.Key{Code: "KeyZ", Typed: "y"})
	tab.Sees(quiet + "&moves=61")
	tab.PressKey(input.Key{Code: "Digit7", Typed: "/", Shift: true})
	tab.Reads("Change keys")
}
