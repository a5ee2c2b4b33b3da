package keys_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"robotworld/app/input"
	"robotworld/app/internal/page/keys"
	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

// positions are the four rows of a keyboard.
var positions = strings.Fields(`
	Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal
	KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight
	KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backslash
	KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash`)

// layouts have what those keys type, alone and with Shift.
var layouts = map[string][2]string{
	"US":       {`1234567890-=qwertyuiop[]asdfghjkl;'\zxcvbnm,./`, `!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"|ZXCVBNM<>?`},
	"AZERTY":   {`&é"'(-è_çà)=azertyuiop^$qsdfghjklmù*wxcvbn,;:!`, `1234567890°+AZERTYUIOP¨£QSDFGHJKLM%µWXCVBN?./§`},
	"QWERTZ":   {`1234567890ß´qwertzuiopü+asdfghjklöä#yxcvbnm,.-`, `!"§$%&/()=?´QWERTZUIOPÜ*ASDFGHJKLÖÄ'YXCVBNM;:_`},
	"Dvorak":   {`1234567890[]',.pyfgcrl/=aoeuidhtns-\;qjkxbmwvz`, `!@#$%^&*(){}"<>PYFGCRL?+AOEUIDHTNS_|:QJKXBMWVZ`},
	"Colemak":  {`1234567890-=qwfpgjluy;[]arstdhneio'\zxcvbkm,./`, `!@#$%^&*()_+QWFPGJLUY:{}ARSTDHNEIO"|ZXCVBKM<>?`},
	"Cyrillic": {`1234567890-=йцукенгшщзхъфывапролджэ\ячсмитьбю.`, `!"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭ/ЯЧСМИТЬБЮ,`},
}

// games have every command that has a key. A large board adds Map, whose letter is the mine's too.
var games = []string{
	quiet, "seed=1&size=30x30&fair=0", "game=run&seed=1", "game=run&board=@" + strings.Repeat(".", 30) + "R/./.",
	"game=rogue&v=1&seed=1", "game=rogue&v=2&seed=1",
}

func isCommand(b input.Binding) bool { return !strings.HasPrefix(b.Action, "move") }

func keyboard(layout [2]string) (all []input.Key) {
	for shift, characters := range layout {
		for i, typed := range []rune(characters) {
			all = append(all, input.Key{Code: positions[i], Typed: string(typed), Shift: shift == 1})
		}
	}
	return all
}

// keysOf returns the actions of the open game, and their keys.
func keysOf(tab *pagetest.Tab) ([]input.Binding, input.Keyset) {
	screen := tab.Page.Screens.Top()
	commands := append(screen.Commands(), view.Command{Action: "help", Keys: "?"}, view.Command{Action: "menu", Keys: "/"})
	all := keys.Bindings(screen.Keys(), commands)
	return all, keys.Load(tab.Page.Saves.Notes, tab.Record().Game).Keyset(screen.Keys().Steps, all)
}

// expectAKeyForEach presses every key of a keyboard. Digits move too, but do not count here.
func expectAKeyForEach(t *testing.T, board []input.Key, all []input.Binding, set input.Keyset) {
	t.Helper()
	reached := map[string]bool{}
	for _, key := range board {
		intent, _ := set.Read(key)
		if intent.HasStep {
			reached["move"+intent.Step.Digit()] = reached["move"+intent.Step.Digit()] || intent.Digit == ""
			continue
		}
		for _, b := range all {
			if isCommand(b) && intent.Letter != "" && strings.Contains(set.Keys(b.Action), intent.Letter) {
				reached[b.Action] = true
				break // as on the page, the first one takes it
			}
		}
	}
	for _, b := range all {
		if !reached[b.Action] && b.Keys != "" {
			t.Errorf("no key gives %s, which shows %q", b.Action, set.Keys(b.Action))
		}
	}
	for _, digit := range "123456789" {
		intent, _ := set.Read(input.Key{Code: "Numpad" + string(digit), Typed: string(digit)})
		if !intent.HasStep || intent.Step.Digit() != string(digit) {
			t.Errorf("%c on the number pad means %+v", digit, intent)
		}
	}
}

func expectTheSameKeysInEveryGame(t *testing.T, tabs []*pagetest.Tab, board []input.Key) {
	t.Helper()
	shared := map[string]string{}
	for i, tab := range tabs {
		all, set := keysOf(tab)
		expectAKeyForEach(t, board, all, set)
		for _, b := range all {
			inEveryGame := input.IsShared(b.Action) && isCommand(b) && b.Action != "whole-map"
			if known, found := shared[b.Action]; found && inEveryGame && known != set.Keys(b.Action) {
				t.Errorf("%s is %s, and elsewhere %s", b.Action, set.Keys(b.Action), known)
			}
			shared[b.Action] = set.Keys(b.Action)
		}
		if t.Failed() {
			t.Fatalf("that is in %s, with %v", games[i], keys.Load(tab.Page.Saves.Notes, tab.Record().Game))
		}
	}
}

func TestEveryCommandHasAKeyInEveryGameSetAndLayout(t *testing.T) {
	for name, layout := range layouts {
		t.Run(name, func(t *testing.T) {
			board := keyboard(layout)
			browser := pagetest.NewBrowser(t)
			var tabs []*pagetest.Tab
			for _, game := range games {
				tabs = append(tabs, browser.Open(game))
			}
			random := rand.New(rand.NewPCG(1, 2))
			for round := range 2 {
				tabs[0].Do("keys", []string{"reset-keys", "vi-keys"}[round%2], "close")
				expectTheSameKeysInEveryGame(t, tabs, board)
				for range 12 {
					chooseAnyKey(t, tabs[random.IntN(len(tabs))], board[12+random.IntN(34)], random)
					expectTheSameKeysInEveryGame(t, tabs, board)
				}
			}
		})
	}
}

func chooseAnyKey(t *testing.T, tab *pagetest.Tab, key input.Key, random *rand.Rand) {
	t.Helper()
	all, _ := keysOf(tab)
	chosen := random.IntN(len(all))
	tab.Do("keys")
	const presets = 2
	pagetest.Parts[view.Command](tab)[presets+chosen].Run()
	tab.PressKey(key)
	tab.Do("close")
	_, set := keysOf(tab)
	if intent, _ := input.Read(key, nil); set.Keys(all[chosen].Action) != intent.Letter {
		t.Fatalf("%s is %s, and not %s", all[chosen].Action, set.Keys(all[chosen].Action), intent.Letter)
	}
}
