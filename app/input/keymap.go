package input

import (
	"maps"
	"slices"
	"strings"

	"robotworld/engine/grid"
)

// Keymap holds the keys that a player has changed in one game: a letter for
// each action that has been changed, or "" where its key was taken for another.
// An action is a command's name, or that of a move, such as "move7".
type Keymap map[string]string

// Binding is an action with its usual keys.
type Binding struct {
	Action, Label string
	Keys          string // upper-case letters
}

// moveAction returns the name that a move has in a [Keymap].
func moveAction(d grid.Direction) string { return "move" + d.Digit() }

// MoveBindings lists a game's moves in reading order. steps are their usual keys, by position.
func MoveBindings(steps map[string]grid.Direction) (bindings []Binding) {
	for _, digit := range []byte("789456123") {
		d, _ := grid.DirectionOf(digit)
		binding := Binding{Action: moveAction(d), Label: "Move " + d.String()}
		for _, position := range slices.Sorted(maps.Keys(steps)) {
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

// Keys returns the letters that an action has now.
func (m Keymap) Keys(b Binding) string {
	if letter, changed := m[b.Action]; changed {
		return letter
	}
	return b.Keys
}

// Bind gives an action a letter in place of its keys. It returns the action that had that letter, if any.
func (m Keymap) Bind(action, letter string, all []Binding) (loser Binding, clash bool) {
	for _, other := range all {
		if keys := m.Keys(other); other.Action != action && strings.Contains(keys, letter) {
			m[other.Action] = strings.ReplaceAll(keys, letter, "")
			loser = other
			clash = true
		}
	}
	m[action] = letter
	return loser, clash
}

// ViKeys returns the keys of the editor vi for a game's actions. Commands whose letters vi needs get others.
func ViKeys(all []Binding) Keymap {
	moves := map[string]string{
		"move7": "Y", "move8": "K", "move9": "U",
		"move4": "H", "move5": ".", "move6": "L",
		"move1": "B", "move2": "J", "move3": "N",
	}
	spare := map[string]string{"undo": "Z", "redo": "R", "new": "G", "hint": "I", "look": "V", "leap": "E", "zap": "X"}
	m := Keymap{}
	for _, b := range all {
		if letter, isMove := moves[b.Action]; isMove {
			m.Bind(b.Action, letter, all)
		}
	}
	for _, b := range all {
		if m.Keys(b) == "" && spare[b.Action] != "" {
			m.Bind(b.Action, spare[b.Action], all)
		}
	}
	return m
}

// Read is [Read] with the changed keys. A letter that the player has chosen
// has that meaning wherever it is on the keyboard.
func (m Keymap) Read(k Key, steps map[string]grid.Direction) (Intent, bool) {
	steps = maps.Clone(steps)
	maps.DeleteFunc(steps, func(_ string, d grid.Direction) bool {
		_, changed := m[moveAction(d)]
		return changed
	})
	intent, ours := Read(k, steps)
	if intent.Letter == "" || intent.Digit != "" || !slices.Contains(slices.Collect(maps.Values(m)), intent.Letter) {
		return intent, ours
	}
	intent.HasStep = false
	for _, d := range grid.Directions() {
		if m[moveAction(d)] == intent.Letter {
			intent.Step = d
			intent.HasStep = true
		}
	}
	return intent, ours
}
