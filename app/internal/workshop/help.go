package workshop

import (
	"slices"

	"robotworld/app/internal/workshop/display"
	"robotworld/app/internal/workshop/stepper"
	"robotworld/app/view"
)

const helpText = `Read the task, write your code, and press Check. Your code is tried on many cases, ` +
	`and you see the first one that goes wrong.

Watch runs your code on one case. You can then follow it line by line, both ways, and see its variables.

This is real Python. You can use ` +
	"`print`, classes, and modules such as `random`, `dataclasses` and `collections`. " +
	"There is no `input`, and no files or network." + `

Your code is saved in this browser as you type. One file grows through the steps that share it. ` +
	`To take it to another computer, press Download. Saved games, in the menu, makes a backup of everything.`

var editorKeys = view.KeyList{
	{"Ctrl+Enter", "Check"},
	{"Tab Shift+Tab", "In the editor: indent more or less"},
	{"Esc Tab", "One after the other: leave the editor"},
	{"Ctrl+/", "Turn lines into comments, or back"},
	{"Ctrl+Space", "Suggest names"},
	{"Ctrl+Z Ctrl+Y", "Undo and redo"},
}

// commonCommands are those of the list and of each step.
func (w *workshop) commonCommands() []view.Command {
	help := view.Command{Action: "help", Label: "Help", Icon: "help", Keys: "?", Place: view.Bar, Run: w.showHelp}
	if w.under == nil {
		return []view.Command{help}
	}
	back := view.Command{Action: "leave", Label: "Leave", Tip: "Leave the workshop", Icon: "previous", Place: view.Bar}
	back.Run = w.page.Screens.Pop
	return []view.Command{back, help}
}

func (w *workshop) showHelp() {
	keys := slices.Concat(editorKeys, stepper.Keys, w.page.Screens.Top().Keys().Moves)
	help := view.Panel{Class: "help", Label: "Help", Scrolls: true, Parts: []view.Part{
		display.Prose("", helpText),
		view.NewBox("", view.Heading("Keys"), keys, view.Soft("On a Mac, Ctrl is Command.")),
	}}
	w.page.Dialogs.Push(view.Dialog{
		Title: "How the workshop works", Class: "broad", Body: func() []view.Part { return []view.Part{help} },
	})
}
