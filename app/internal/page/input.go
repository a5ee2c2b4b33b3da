package page

import (
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/page/keys"
	"robotworld/app/link"
	"robotworld/app/view"
)

// Press answers a key, and reports whether the browser should leave it alone.
func (p *Page) Press(k input.Key) (used bool) {
	p.tools.used()
	top := p.Screens.Top()
	dialog := p.Dialogs.Top()
	if top == nil {
		key, _ := input.Read(k, nil)
		return key.Special == input.Escape && p.Screens.Waiting() && p.pressWhileWaiting(key)
	}
	meant := p.Accidents.keyCounts(k)
	key, ours := p.keyset(p.allCommands()).Read(k)
	switch {
	case !meant && !k.Focus.Types && key.Special != input.Tab:
		return true
	case dialog != nil && dialog.OnKey != nil && dialog.OnKey(k):
		return true
	case !ours:
		return false
	case dialog != nil && (!dialog.Modeless || key.Special == input.Escape):
		return p.pressInDialog(dialog, key)
	default:
		return p.pressOnScreen(key)
	}
}

// keyset returns the keys of the top screen, given all its commands.
func (p *Page) keyset(commands []view.Command) input.Keyset {
	own := p.Screens.Top().Keys()
	var chosen input.Keymap
	if !own.Fixed {
		chosen = keys.Load(p.Saves.Notes, p.Screens.Subject().Rules.Game)
	}
	return chosen.Keyset(own.Steps, keys.Bindings(own, commands))
}

func (p *Page) pressInDialog(dialog *view.Dialog, key input.Intent) (used bool) {
	run := dialog.Keys[key.Digit]
	switch key.Special {
	case input.Escape:
		run = p.Dialogs.Pop
	case input.Submit:
		run = dialog.OnSubmit
	default:
	}
	if run != nil {
		run()
	}
	return run != nil
}

func (p *Page) pressOnScreen(key input.Intent) (used bool) {
	switch {
	case key.Special == input.Undo:
		return p.Run("undo")
	case key.Special == input.Redo:
		return p.Run("redo")
	case p.Screens.Waiting():
		return p.pressWhileWaiting(key)
	case p.Screens.Top().Press(key):
		return true
	}
	for _, command := range p.commands() {
		if key.Letter != "" && strings.Contains(command.Keys, key.Letter) {
			if !key.Repeat || command.Feature == link.Undo { // a held key repeats only Undo and Redo
				command.Run()
			}
			return true
		}
	}
	return false
}

func (p *Page) pressWhileWaiting(key input.Intent) (used bool) {
	switch {
	case key.Special == input.Escape:
		p.Screens.Cancel()
	case key.HasStep || key.Letter != "":
		p.Screens.Hold(func() { p.pressOnScreen(key) })
	default:
		return false
	}
	return true
}

// Point answers the mouse or a finger on the board, and reports whether anything has changed.
func (p *Page) Point(pointing input.Pointing) (changed bool) {
	p.tools.used()
	return p.finger.Follow(p.Browser, pointing, p.pointOnScreen)
}

func (p *Page) pointOnScreen(pointing input.Pointing) (changed bool) {
	if !p.Screens.Waiting() {
		return p.Screens.Top().Point(pointing)
	}
	if pointing.Gesture == input.Click {
		p.Screens.Hold(func() { p.pointOnScreen(pointing) })
	}
	return false
}

// Holding reports whether a finger is previewing a move. The browser must then neither scroll nor click.
func (p *Page) Holding() bool { return p.finger.Holding() }

// screenTakesFiles reports whether there is a screen with nothing in front of it.
func (p *Page) screenTakesFiles() bool {
	return p.Screens.Top() != nil && !p.Screens.Waiting() && !p.Dialogs.Modal()
}

// Drop gives dropped files to the screen, or else the first of them to the tools. There is at least one.
func (p *Page) Drop(files ...input.File) {
	taken := p.screenTakesFiles() && p.Screens.Top().Drop(files)
	if !taken && p.Screens.Top() != nil {
		p.DropOnTools(files[0])
	}
}

// Paste gives a pasted file or text to the screen, and reports whether that took it.
func (p *Page) Paste(file input.File, text string, focus input.Focus) (used bool) {
	return p.screenTakesFiles() && p.Screens.Top().Paste(file, text, focus)
}
