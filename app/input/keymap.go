package input

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"robotworld/engine/grid"
)

// Keymap holds the keys that a player has chosen in one game: a letter for each action that has been changed.
// An action is a command's name, or that of a move, such as "move7". One with no letter has its usual key.
type Keymap map[string]string

// placeOf is the entry of a [Keymap] that says where an action's letter was on the keyboard when it was chosen.
// It is empty if that is the letter's place on a US keyboard.
func placeOf(action string) string { return "place:" + action }

// sharedCommands have the same key in every game, as the moves do. These are their usual keys.
var sharedCommands = []Binding{
	{Action: "new", Keys: "N"}, {Action: "undo", Keys: "U"}, {Action: "redo", Keys: "Y"},
	{Action: "hint", Keys: "H"}, {Action: "look", Keys: "L"}, {Action: "survey", Keys: "T"},
	{Action: "whole-map", Keys: "M"}, {Action: "help", Keys: "?"}, {Action: "menu", Keys: "/"},
}

// IsShared reports whether an action has the same key in every game.
func IsShared(action string) bool { return isMove(action) || has(sharedCommands, action) }

func has(bindings []Binding, action string) bool {
	return slices.ContainsFunc(bindings, func(b Binding) bool { return b.Action == action })
}

func isMove(action string) bool {
	digit, found := strings.CutPrefix(action, "move")
	return found && len(digit) == 1
}

// Binding is an action with its usual keys.
type Binding struct {
	Action, Label string
	Keys          string // upper-case letters
}

// moveAction returns the name that a move has in a [Keymap].
func moveAction(d grid.Direction) string { return "move" + d.Digit() }

// MoveBindings lists a game's moves in reading order. steps are their usual keys, by position.
func MoveBindings(steps map[string]grid.Direction) (bindings []Binding) {
	positions := slices.Sorted(maps.Keys(steps))
	for _, digit := range []byte("789456123") {
		d, _ := grid.DirectionOf(digit)
		binding := Binding{Action: moveAction(d), Label: "Move " + d.String()}
		for _, position := range positions {
			if steps[position] == d {
				binding.Keys += strings.TrimPrefix(position, "Key")
			}
		}
		if d == grid.Stay {
			binding.Label = "Stay"
		}
		if binding.Keys != "" || d == grid.Stay {
			bindings = append(bindings, binding)
		}
	}
	return bindings
}

// Bind gives an action a letter, which is at a position. It takes the letter from the actions
// of this game, which are all, and from any other that could meet this one in some game.
func (m Keymap) Bind(action, letter, position string, all []Binding) {
	for other, letters := range m {
		if has(all, other) || IsShared(action) && IsShared(other) {
			m[other] = without(letters, letter)
		}
	}
	m[action] = letter
	delete(m, placeOf(action))
	if position != "" && position != "Key"+letter {
		m[placeOf(action)] = position
	}
}

// settled returns a copy in which each shared command that has lost its key to a shared action has another.
// It looks at no game, so that every game agrees. It also returns all the letters that shared actions have chosen.
func (m Keymap) settled() (settled Keymap, shared string) {
	settled = Keymap{}
	taken := ""
	for action, letters := range m {
		settled[action] = letters
		if !strings.HasPrefix(action, placeOf("")) {
			taken += letters
		}
		if IsShared(action) {
			shared += letters
		}
	}
	for _, b := range sharedCommands {
		letters, wasChosen := m[b.Action]
		if letters == "" && (strings.Contains(shared, b.Keys) || wasChosen && strings.Contains(taken, b.Keys)) {
			settled[b.Action] = FirstKey(without(m.freed(sharedCommands)+seldomUsed, taken))
			taken += settled[b.Action]
			shared += settled[b.Action]
		}
	}
	return settled, shared
}

// freed returns the usual letters of those commands that have chosen others.
func (m Keymap) freed(bindings []Binding) string {
	var letters strings.Builder
	for _, b := range bindings {
		if m[b.Action] != "" && !isMove(b.Action) {
			letters.WriteString(b.Keys)
		}
	}
	return letters.String()
}

// ViKeys returns the keys of the editor vi, for every game. Commands whose letters vi needs get others.
func ViKeys() Keymap {
	return Keymap{
		"move7": "Y", "move8": "K", "move9": "U",
		"move4": "H", "move5": ".", "move6": "L",
		"move1": "B", "move2": "J", "move3": "N",
		"undo": "Z", "redo": "R", "new": "G", "hint": "I", "look": "V",
		"leap": "E", "zap": "X", "decoy": "D",
		"slot-1": "A", "slot-2": "S", "slot-3": "D", "descend-1": "Q", "descend-2": "W", "descend-3": "F",
	}
}

// without returns the letters that are not among others.
func without(letters, others string) string {
	var rest strings.Builder
	for _, letter := range letters {
		if !strings.ContainsRune(others, letter) {
			rest.WriteRune(letter)
		}
	}
	return rest.String()
}

// FirstKey returns the first of some letters, or "" for none.
func FirstKey(letters string) string {
	_, size := utf8.DecodeRuneInString(letters)
	return letters[:size]
}
