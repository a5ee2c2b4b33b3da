package keys

import (
	"cmp"
	"fmt"
	"strings"

	"robotworld/app/input"
	"robotworld/app/notes"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/grid"
)

// Form is the dialog that changes the keys of one game. What the games share, it changes in all of them.
type Form struct {
	Notes    *notes.Book
	Game     engine.Game
	Games    []engine.Game
	Steps    map[string]grid.Direction
	Bindings []input.Binding

	waiting *input.Binding // for its new key
	message string
}

// Dialog returns the dialog, given the game's title.
func (f *Form) Dialog(title string) view.Dialog {
	f.message = "Choose an action, then press its new key. It holds in every game that has the action."
	return view.Dialog{Title: "Keys for " + title, Body: f.parts, OnKey: f.press}
}

func (f *Form) say(message string) {
	f.waiting = nil
	f.message = message
}

func (f *Form) setAll(keymap input.Keymap, message string) {
	for _, game := range f.Games {
		save(f.Notes, game, keymap)
	}
	f.say(message)
}

func (f *Form) keyset() input.Keyset { return Load(f.Notes, f.Game).Keyset(f.Steps, f.Bindings) }

func (f *Form) parts() []view.Part {
	set := f.keyset()
	list := view.NewBox("cards bindings")
	for _, binding := range f.Bindings {
		detail := cmp.Or(spell(set.Keys(binding.Action)), "Space") + placeNote(set, binding) // Stay may have no letter
		list.Parts = append(list.Parts, view.Command{
			Action: "rebind", Label: binding.Label, Detail: detail,
			Pressed: view.Pressed(f.waiting != nil && *f.waiting == binding), Run: func() {
				f.waiting = &binding
				f.message = "Press the new key for " + binding.Label + ", or Escape to leave it."
			},
		})
	}
	viKeys := view.Command{Action: "vi-keys", Label: "vi keys", Run: func() {
		f.setAll(input.ViKeys(), "H, J, K and L move in every game. Commands that had those letters have others.")
	}}
	reset := view.Command{Action: "reset-keys", Label: "Reset", Run: func() {
		f.setAll(nil, "The usual keys are back in every game.")
	}}
	return []view.Part{
		view.Row(viKeys, reset),
		view.Text{Class: "two-lines", Text: f.message, Live: true},
		list,
	}
}

// press takes a key for the action that is waiting for one.
func (f *Form) press(k input.Key) (used bool) {
	k.Focus = input.Focus{}
	key, ours := input.Read(k, nil)
	switch {
	case f.waiting == nil || !ours || k.Control || key.Special == input.Tab:
		return false
	case k.Repeat:
	case key.Special == input.Escape:
		f.say("Nothing has changed.")
	case key.Letter == "" || key.HasStep:
		f.message = "That key keeps its meaning. Press a letter or a sign for " + f.waiting.Label + "."
	default:
		f.bind(key.Letter, k.Code)
	}
	return true
}

// bind gives a letter to the waiting action, and says which others have to change for that.
func (f *Form) bind(letter, position string) {
	before := f.keyset()
	f.keep(f.waiting.Action, letter, position)
	after := f.keyset()
	message := f.waiting.Label + " is now " + letter + "."
	for _, other := range f.Bindings {
		keys := after.Keys(other.Action)
		if other == *f.waiting || keys == before.Keys(other.Action) {
			continue
		}
		if strings.Contains(before.Keys(other.Action), letter) || "Key"+before.Keys(other.Action) == position {
			const clash = "Clash: %s was the key for %s, which is now %s. %s"
			message = fmt.Sprintf(clash, letter, other.Label, cmp.Or(spell(keys), "Space"), message)
		}
		if keys == other.Keys {
			keys = "" // it is back on its usual key
		}
		if input.IsShared(other.Action) { // or the other games would not follow
			f.keep(other.Action, keys, "")
		}
	}
	f.say(message)
}

func (f *Form) keep(action, letter, position string) {
	for _, game := range f.Games {
		var bindings []input.Binding
		if game.Name() == f.Game.Name() {
			bindings = f.Bindings
		}
		keymap := Load(f.Notes, game)
		keymap.Bind(action, letter, position, bindings)
		save(f.Notes, game, keymap)
	}
}
