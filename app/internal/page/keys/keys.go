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

func save(book *notes.Book, game engine.Game, keymap input.Keymap) {
	book.Set(notes.Keys, game.Name(), engine.Fields(keymap))
}

// Bindings lists the moves and the commands that have keys.
func Bindings(keys view.Keys, commands []view.Command) []input.Binding {
	bindings := input.MoveBindings(keys.Steps)
	for _, command := range commands {
		if command.Keys != "" {
			bindings = append(bindings, input.Binding{Action: command.Action, Label: command.Label, Keys: command.Keys})
		}
	}
	return bindings
}

// List returns the help's lines for a screen's keys, and for commands that have the set's keys already.
func List(set input.Keyset, keys view.Keys, commands []view.Command) view.KeyList {
	var commandKeys, chords view.KeyList
	for _, command := range commands {
		if command.Keys != "" {
			commandKeys = append(commandKeys, [2]string{spell(command.Keys), command.Label})
		}
		if command.Action == "undo" {
			chords = view.KeyList{{"Ctrl+Z Ctrl+Y", "Undo and redo"}}
		}
	}
	last := view.KeyList{{"Tab Enter", "Choose and press any other button"}}
	if keys.Steps != nil {
		last = append(last, [2]string{"Shift", "Where your keyboard has two of these on one key, get the other"})
	}
	return slices.Concat(moves(set, keys), commandKeys, keys.Others, chords, last)
}

// moves lists the letter of each move if the player has changed any, and otherwise returns the screen's own lines.
func moves(set input.Keyset, keys view.Keys) (list view.KeyList) {
	bindings := input.MoveBindings(keys.Steps)
	if !slices.ContainsFunc(bindings, func(b input.Binding) bool { return set.Keys(b.Action) != b.Keys }) {
		return keys.Moves
	}
	for _, binding := range bindings {
		if letters := set.Keys(binding.Action); letters != "" {
			list = append(list, [2]string{spell(letters), binding.Label + placeNote(set, binding)})
		}
	}
	return append(list, [2]string{"1–9 Arrows Space", "Move or stay, as on a number pad"})
}

// spell writes letters for a [view.KeyList]: "G P".
func spell(letters string) string { return strings.Join(strings.Split(letters, ""), " ") }

func placeNote(set input.Keyset, b input.Binding) string {
	if set.IsAmbiguous(b.Action) {
		return " (its place on a US keyboard)"
	}
	return ""
}
