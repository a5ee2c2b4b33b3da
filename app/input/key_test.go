package input_test

import (
	"strings"
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/pagetest"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/engine/grid"
)

func TestEveryMoveCanBeKeyedOnAnyKeyboard(t *testing.T) {
	const (
		block  = "KeyQ KeyW KeyE KeyA KeyS KeyD KeyZ KeyX KeyC"
		pad    = "Numpad7 Numpad8 Numpad9 Numpad4 Numpad5 Numpad6 Numpad1 Numpad2 Numpad3"
		digits = "Digit7 Digit8 Digit9 Digit4 Digit5 Digit6 Digit1 Digit2 Digit3"
		wasd   = "KeyW KeyA KeyS KeyD"
		arrows = "ArrowUp ArrowLeft ArrowDown ArrowRight"
	)
	robots, rogue := robotwars.Game{}.Profile(1).Steps, rogue101.Game{}.Profile(1).Steps
	for _, layout := range []struct {
		name                string
		steps               map[string]grid.Direction
		codes, typed, moves string
	}{
		{"letters", robots, block, "q w e a s d z x c", "789456123"},
		{"Caps Lock", robots, block, "Q W E A S D Z X C", "789456123"},
		{"AZERTY", robots, block, "a z e q s d w x c", "789456123"},
		{"Cyrillic", robots, block, "й ц у ф ы в я ч с", "789456123"},
		{"Dvorak", robots, block, "' , . a o e ; q j", "789456123"},
		{"number pad", robots, pad, "7 8 9 4 5 6 1 2 3", "789456123"},
		{"Num Lock off", robots, pad, "Home ArrowUp PageUp ArrowLeft Clear ArrowRight End ArrowDown PageDown", "789456123"},
		{"digits", robots, digits, "7 8 9 4 5 6 1 2 3", "789456123"},
		{"AZERTY digits", robots, digits, `è _ ç ' ( - & é "`, "789456123"},
		{"arrows", robots, arrows, arrows, "8426"},
		{"on-screen keyboard", robots, "", "q w 3", "783"},
		{"Rogue letters", rogue, wasd, "w a s d", "8426"},
		{"Rogue AZERTY", rogue, wasd, "z q s d", "8426"},
		{"Rogue Dvorak", rogue, wasd, ", a o e", "8426"},
	} {
		codes := append(strings.Fields(layout.codes), "", "", "")
		var got []string
		for i, typed := range strings.Fields(layout.typed) {
			if intent, ours := input.Read(input.Key{Code: codes[i], Typed: typed}, layout.steps); ours && intent.HasStep {
				got = append(got, intent.Step.Digit())
			}
		}
		if strings.Join(got, "") != layout.moves {
			t.Errorf("%s gives %s, want %s", layout.name, got, layout.moves)
		}
	}
}

func TestCommandKeysGoByLetterOrElseByPosition(t *testing.T) {
	for _, c := range []struct{ layout, code, typed, want string }{
		{"US", "KeyU", "u", "U"}, {"Caps Lock", "KeyU", "U", "U"}, {"Dvorak", "KeyF", "u", "U"}, {"Cyrillic", "KeyU", "г", "U"},
		{"Colemak", "KeyU", "l", "L"}, {"German", "Semicolon", "ö", "Ö"}, {"a named key", "F5", "F5", ""},
	} {
		if intent, _ := input.Read(input.Key{Code: c.code, Typed: c.typed}, nil); intent.Letter != c.want {
			t.Errorf("%s: the letter is %q, want %q", c.layout, intent.Letter, c.want)
		}
	}
}

func TestOnlyUndoAndRedoAreTakenOfTheChords(t *testing.T) {
	for key, want := range map[input.Key]input.Special{
		{Code: "KeyL", Typed: "l", Control: true}:              input.None,
		{Code: "KeyW", Typed: "w", Control: true}:              input.None,
		{Code: "ArrowLeft", Typed: "ArrowLeft", Alt: true}:     input.None,
		{Code: "KeyY", Typed: "Y", Control: true, Shift: true}: input.None,
		{Code: "KeyW", Typed: "z", Control: true}:              input.Undo,
		{Code: "KeyZ", Typed: "Z", Control: true, Shift: true}: input.Redo,
		{Code: "KeyY", Typed: "y", Control: true}:              input.Redo,
	} {
		if intent, ours := input.Read(key, nil); ours != (want != input.None) || intent != (input.Intent{Special: want}) {
			t.Errorf("%+v means %+v", key, intent)
		}
	}
}

func TestElementWithTheFocusKeepsTheKeysThatItNeeds(t *testing.T) {
	for focus, want := range map[input.Focus]string{
		{}: "w Enter ArrowUp Escape", {Types: true}: "Escape", {Presses: true}: "w ArrowUp Escape", {Scrolls: true}: "w Enter Escape",
	} {
		var got []string
		for _, typed := range []string{"w", "Enter", "ArrowUp", "Escape"} {
			if _, ours := input.Read(input.Key{Typed: typed, Focus: focus}, nil); ours {
				got = append(got, typed)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("with %+v the page gets %q, want %q", focus, got, want)
		}
	}
}

func TestFileIsReadToOneBytePastItsLimit(t *testing.T) {
	tab := pagetest.Open(t, pagetest.Quiet)
	var got input.Text
	input.ReadFile(tab.Page.Browser, pagetest.File("map.txt", "abcdef"), 3, func(text input.Text) { got = text })
	tab.Browser.Settle()
	if got != (input.Text{Source: "The file “map.txt”", FileName: "map.txt", Data: "abcd"}) {
		t.Errorf("it gave %+v", got)
	}
}
