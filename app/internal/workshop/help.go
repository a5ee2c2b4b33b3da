package workshop

import (
	"slices"

	"robotworld/app/internal/page"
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
	`To take it to another computer, press Download. A backup from Saved games has it too.`

var editorKeys = view.KeyList{
	{"Ctrl+Enter", "Check"},
	{"Tab Shift+Tab", "In the editor: indent more or less"},
	{"Esc Tab", "One after the other: leave the editor"},
	{"Ctrl+/", "Turn lines into comments, or back"},
	{"Ctrl+Space", "Suggest names"},
	{"Ctrl+Z Ctrl+Y", "Undo and redo"},
}

func helpCommand(p *page.Page) view.Command {
	show := func() { showHelp(p) }
	return view.Command{Action: "help", Label: "Help", Icon: "help", Keys: "?", Place: view.Bar, Run: show}
}

func showHelp(p *page.Page) {
	keys := slices.Concat(editorKeys, stepper.Keys, p.Screens.Top().Keys().Moves)
	help := view.Panel{Class: "help", Label: "Help", Scrolls: true, Parts: []view.Part{
		display.Prose("", helpText),
		view.NewBox("", view.Heading("Keys"), keys, view.Soft("On a Mac, Ctrl is Command.")),
	}}
	p.Dialogs.Push(view.Dialog{
		Title: "How the workshop works", Class: "broad", Body: func() []view.Part { return []view.Part{help} },
	})
}
