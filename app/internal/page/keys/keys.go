// Package keys keeps the keys that a player has changed, lists them for the help, and is the dialog that changes them.
package keys

import (
	"slices"
	"strings"

	"robotworld/app/input"
	"robotworld/app/notes"
	"robotworld/app/view"
	"robotworld/engine"
)

// Load returns the changed keys of a game.
func Load(book *notes.Book, game engine.Game) input.Keymap {
	return input.Keymap(book.Get(notes.Keys, game.Name()))
}

// BindingOf returns a command's action with its usual keys.
func BindingOf(c view.Command) input.Binding {
	return input.Binding{Action: c.Action, Label: c.Label, Keys: c.Keys}
}

// Bindings lists the moves and the commands that have keys.
func Bindings(keys view.Keys, commands []view.Command) []input.Binding {
	bindings := input.MoveBindings(keys.Steps)
	for _, command := range commands {
		if command.Keys != "" {
			bindings = append(bindings, BindingOf(command))
		}
	}
	return bindings
}

// List returns the help's lines for a screen's keys, and for commands that have the keymap's keys already.
func List(keymap input.Keymap, keys view.Keys, commands []view.Command) view.KeyList {
	var commandKeys, chords view.KeyList
	for _, command := range commands {
		if command.Keys != "" {
			commandKeys = append(commandKeys, [2]string{spell(command.Keys), command.Label})
		}
		if command.Action == "undo" {
			chords = view.KeyList{{"Ctrl+Z Ctrl+Y", "Undo and redo"}}
		}
	}
	return slices.Concat(moves(keymap, keys), commandKeys, keys.Others, chords)
}

// moves lists the letter of each move if the player has changed any, and otherwise returns the screen's own lines.
func moves(keymap input.Keymap, keys view.Keys) (list view.KeyList) {
	bindings := input.MoveBindings(keys.Steps)
	if !slices.ContainsFunc(bindings, func(b input.Binding) bool { return keymap.Keys(b) != b.Keys }) {
		return keys.Moves
	}
	for _, binding := range bindings {
		if letters := keymap.Keys(binding); letters != "" {
			list = append(list, [2]string{spell(letters), binding.Label})
		}
	}
	return append(list, [2]string{"1–9 Arrows Space", "Move or stay, as on a number pad"})
}

// spell writes letters for a [view.KeyList]: "G P".
func spell(letters string) string { return strings.Join(strings.Split(letters, ""), " ") }
