package page

import (
	"slices"

	"robotworld/app/input"
	"robotworld/app/internal/page/keys"
	"robotworld/app/view"
)

// keymap returns the keys that the player has changed in the game. The editor has keys of its own.
func (p *Page) keymap() input.Keymap {
	if p.playing == nil || p.editor() != nil {
		return nil
	}
	return keys.Load(p.Saves, p.game().Rules())
}

// commands lists all that can be asked for now, with the keys that the player has chosen.
func (p *Page) commands() []view.Command {
	commands, keymap := p.usualCommands(), p.keymap()
	for i, command := range commands {
		commands[i].Keys = keymap.Keys(bindingOf(command))
	}
	return commands
}

func bindingOf(c view.Command) input.Binding {
	return input.Binding{Action: c.Action, Label: c.Label, Keys: c.Keys}
}

func (p *Page) showKeys() {
	bindings := input.MoveBindings(p.playing.Steps())
	for _, command := range slices.Concat(p.playing.Commands(), p.pageCommands()) { // also those that this link leaves out
		if command.Keys != "" {
			bindings = append(bindings, bindingOf(command))
		}
	}
	p.Dialogs.Push(keys.Dialog(p.Saves, p.game().Rules(), p.game().Profile().Title, bindings))
}

// keyList returns the keys for the help.
func (p *Page) keyList() view.KeyList {
	moves, after := p.screen.KeyHelp()
	if changed := p.changedMoves(); changed != nil {
		moves = slices.Concat(changed, view.KeyList{{"1–9 Arrows Space", "Move or stay, as on a number pad"}})
	}
	var commandKeys, chords view.KeyList
	for _, command := range p.commands() {
		if command.Keys != "" {
			commandKeys = append(commandKeys, [2]string{keys.Spell(command.Keys), command.Label})
		}
		if command.Action == "undo" {
			chords = view.KeyList{{"Ctrl+Z Ctrl+Y", "Undo and redo"}}
		}
	}
	return slices.Concat(moves, commandKeys, after, chords)
}

// changedMoves lists the letter of each move, if the player has changed any.
func (p *Page) changedMoves() (list view.KeyList) {
	keymap, bindings := p.keymap(), input.MoveBindings(p.screen.Steps())
	if !slices.ContainsFunc(bindings, func(b input.Binding) bool { return keymap.Keys(b) != b.Keys }) {
		return nil
	}
	for _, binding := range bindings {
		if letters := keymap.Keys(binding); letters != "" {
			list = append(list, [2]string{keys.Spell(letters), binding.Label})
		}
	}
	return list
}
