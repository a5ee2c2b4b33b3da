package keys_test

import (
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/notes"
	"robotworld/engine"
)

func TestTwoDevicesThatChoseOneLetterLeaveEachCommandAKeyOfItsOwn(t *testing.T) {
	var tabs []*pagetest.Tab
	for _, keymap := range []input.Keymap{{"undo": "K"}, {"hint": "K"}} {
		tab := pagetest.Open(t, pagetest.Quiet)
		tab.Page.Saves.Notes.Set(notes.Keys, "robots", engine.Fields(keymap))
		tabs = append(tabs, tab)
	}
	tabs[0].Restore(tabs[1].Backup(), "1 key layout")
	undo, _ := tabs[0].Button("undo")
	hint, _ := tabs[0].Button("hint")
	if undo.Keys == hint.Keys || undo.Keys == "" || hint.Keys == "" || undo.Keys != "K" && hint.Keys != "K" {
		t.Errorf("Undo has the key %q, and Hint has %q", undo.Keys, hint.Keys)
	}
}
