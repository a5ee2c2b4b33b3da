// Package input says what a key, a tap or a click means. It knows no screen and no game.
package input

import (
	"slices"
	"strings"
	"unicode"

	"robotworld/engine/grid"
)

// Key is one key press, as the browser tells it.
type Key struct {
	Code    string // the key's position, named as on a US keyboard
	Typed   string // the character that it types, or its name
	Repeat  bool   // it comes from holding the key down
	Shift   bool
	Control bool // or Meta, which is Command on a Mac
	Alt     bool
	Focus   Focus
}

// Focus says which keys the element with the focus needs for itself.
type Focus struct {
	Types   bool // all of them, like a text field
	Presses bool // Enter and Space, like a button
	Scrolls bool // the arrows, like a slider or a long list
	InForm  bool // none more, but Enter sends its form, as in a one-line field

	Button string // the [Hit.Target] of the button that Enter would press
}

// Special is a meaning that is neither a step nor a letter.
type Special uint8

// The special meanings.
const (
	None    Special = iota
	Confirm         // Enter or Space
	Escape
	Erase
	Tab
	First // Home
	Last  // End
	Undo
	Redo
	Submit // Enter in a form
	Run    // Ctrl+Enter, even while typing
)

// Intent is all that a key may mean. Space, for example, is both a step and
// [Confirm]; the screen takes the meaning that fits.
type Intent struct {
	Step    grid.Direction
	HasStep bool
	Letter  string // upper case; "" for a key that types no single character
	Digit   string // "1" to "9", by position
	Special Special
	Repeat  bool
}

var specials = map[string]Special{
	"Enter": Confirm, " ": Confirm, "Escape": Escape, "Delete": Erase, "Backspace": Erase,
	"Tab": Tab, "Home": First, "End": Last,
}

// modifiers mean nothing by themselves.
var modifiers = []string{"Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock", "Fn"}

var arrows = map[string]grid.Direction{
	"ArrowUp": grid.Up, "ArrowDown": grid.Down, "ArrowLeft": grid.Left, "ArrowRight": grid.Right, " ": grid.Stay,
}

// Read returns what k means where steps are the movement keys, by position,
// besides arrows and digits. It reports false for a key that is not the page's.
func Read(k Key, steps map[string]grid.Direction) (Intent, bool) {
	switch {
	case k.Focus.InForm && k.Typed == "Enter":
		return Intent{Special: Submit}, true
	case k.Control && k.Typed == "Enter":
		return Intent{Special: Run, Repeat: k.Repeat}, true
	case k.Alt || k.neededByFocus() || slices.Contains(modifiers, k.Typed):
		return Intent{}, false
	case k.Control:
		return k.chord()
	}
	intent := Intent{Letter: k.letter(), Digit: k.Digit(), Special: specials[k.Typed], Repeat: k.Repeat}
	intent.Step, intent.HasStep = k.step(steps)
	return intent, true
}

func (k Key) neededByFocus() bool {
	arrow := strings.HasPrefix(k.Typed, "Arrow") && !strings.HasPrefix(k.Code, "Numpad")
	return k.Focus.Types && k.Typed != "Escape" ||
		k.Focus.Presses && k.Confirms() ||
		k.Focus.Scrolls && arrow
}

func (k Key) chord() (Intent, bool) {
	switch letter := k.letter(); {
	case letter == "Z" && !k.Shift:
		return Intent{Special: Undo}, true
	case letter == "Z", letter == "Y" && !k.Shift:
		return Intent{Special: Redo}, true
	default:
		return Intent{}, false
	}
}

func (k Key) letter() string {
	characters := []rune(k.Typed)
	if len(characters) != 1 {
		return ""
	}
	// A non-Latin layout has no letters of ours, so there the position counts.
	position, isLetter := strings.CutPrefix(k.Code, "Key")
	if isLetter && characters[0] > unicode.MaxASCII && !unicode.Is(unicode.Latin, characters[0]) {
		return position
	}
	return strings.ToUpper(k.Typed)
}

// Confirms reports whether the key is Enter or Space.
func (k Key) Confirms() bool { return specials[k.Typed] == Confirm }

// Digit returns "1" to "9", by position, or "".
func (k Key) Digit() string {
	for _, digit := range []string{strings.TrimPrefix(k.Code, "Numpad"), strings.TrimPrefix(k.Code, "Digit"), k.Typed} {
		if len(digit) == 1 && "1" <= digit && digit <= "9" {
			return digit
		}
	}
	return ""
}

func (k Key) step(steps map[string]grid.Direction) (grid.Direction, bool) {
	position := k.Code
	if position == "" { // an on-screen keyboard gives none
		position = "Key" + k.letter()
	}
	if d, ok := steps[position]; ok {
		return d, true
	}
	if digit := k.Digit(); digit != "" {
		return grid.DirectionOf(digit[0])
	}
	d, ok := arrows[k.Typed]
	return d, ok
}
