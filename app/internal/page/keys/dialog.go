package keys

import (
	"cmp"

	"robotworld/app/input"
	"robotworld/app/notes"
	"robotworld/app/view"
	"robotworld/engine"
)

// form is the state of the dialog.
type form struct {
	notes    *notes.Book
	game     engine.Game
	bindings []input.Binding
	waiting  *input.Binding // for its new key
	message  string
}

// Dialog returns the dialog for a game's actions.
func Dialog(book *notes.Book, game engine.Game, title string, bindings []input.Binding) view.Dialog {
	f := &form{notes: book, game: game, bindings: bindings}
	f.message = "Choose an action, then press its new key. Arrows, digits and Space always move."
	return view.Dialog{Title: "Keys for " + title, Body: f.parts, OnKey: f.press}
}

func (f *form) keep(keymap input.Keymap, message string) {
	if len(keymap) == 0 {
		f.notes.Delete(notes.Keys, f.game.Name())
	} else {
		f.notes.Set(notes.Keys, f.game.Name(), engine.Fields(keymap))
	}
	f.waiting = nil
	f.message = message
}

func (f *form) parts() []view.Part {
	keymap := Load(f.notes, f.game)
	list := view.NewBox("cards bindings")
	for _, binding := range f.bindings {
		list.Parts = append(list.Parts, view.Command{
			Action: "rebind", Label: binding.Label, Detail: cmp.Or(spell(keymap.Keys(binding)), "no letter"),
			Pressed: view.Pressed(f.waiting != nil && *f.waiting == binding), Run: func() {
				f.waiting = &binding
				f.message = "Press the new key for " + binding.Label + ", or Escape to leave it."
			},
		})
	}
	viKeys := view.Command{Action: "vi-keys", Label: "vi keys", Run: func() {
		f.keep(input.ViKeys(f.bindings), "H, J, K and L move. Commands that had those letters have others.")
	}}
	reset := view.Command{Action: "reset-keys", Label: "Reset", Disabled: len(keymap) == 0, Run: func() {
		f.keep(nil, "The usual keys are back.")
	}}
	return []view.Part{
		view.Row(viKeys, reset),
		view.Text{Class: "two-lines", Text: f.message, Live: true},
		list,
	}
}

// press takes a key for the action that is waiting for one.
func (f *form) press(k input.Key) (used bool) {
	k.Focus = input.Focus{}
	key, ours := input.Read(k, nil)
	switch {
	case f.waiting == nil || !ours || k.Control || key.Special == input.Tab:
		return false
	case k.Repeat:
	case key.Special == input.Escape:
		f.waiting = nil
		f.message = "Nothing has changed."
	case key.Letter == "" || key.HasStep:
		f.message = "That key keeps its meaning. Press a letter or a sign for " + f.waiting.Label + "."
	default:
		f.bind(key.Letter)
	}
	return true
}

func (f *form) bind(letter string) {
	keymap := Load(f.notes, f.game)
	message := f.waiting.Label + " is now " + letter + "."
	if loser, clash := keymap.Bind(f.waiting.Action, letter, f.bindings); clash {
		message = "Clash: " + letter + " was the key for " + loser.Label + ", which has lost it. " + message
	}
	f.keep(keymap, message)
}
