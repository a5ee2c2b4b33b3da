package page

import (
	"slices"
	"strings"

	"robotworld/app/play"
	"robotworld/app/view"
	"robotworld/engine"
)

func (p *Page) showHelp() {
	game := p.game()
	var tips []view.Part
	for _, tip := range game.Profile().Tips {
		tips = append(tips, view.Text{Text: tip})
	}
	// The dialog puts the focus on this panel, so that the arrows scroll the text.
	help := view.Panel{Class: "help", Label: "Help", Scrolls: true, Parts: []view.Part{
		view.NewBox("", play.Lessons(game), view.NewBox("tips", tips...)),
		view.NewBox("", view.Heading("Keys"), p.keyList()),
		view.NewBox("pieces", view.Heading("Pieces"), pieces(game.Rules())),
	}}
	p.Dialogs.Push(view.Dialog{Title: "How to play " + game.Profile().Title, Class: "broad", Body: func() []view.Part { return []view.Part{help} }})
}

func pieces(rules engine.Game) (legend view.Legend) {
	for _, kind := range rules.Kinds() {
		if kind.About != "" {
			legend.Entries = append(legend.Entries, view.LegendEntry{Picture: view.SpriteOf(rules, kind.Name), Name: kind.Label, Text: kind.About})
		}
	}
	return legend
}

func (p *Page) keyList() view.KeyList {
	var commandKeys, chords view.KeyList
	for _, command := range p.commands() {
		if command.Keys != "" {
			commandKeys = append(commandKeys, [2]string{strings.Join(strings.Split(command.Keys, ""), " "), command.Label})
		}
		if command.Action == "undo" {
			chords = view.KeyList{{"Ctrl+Z Ctrl+Y", "Undo and redo"}}
		}
	}
	before, after := p.screen.KeyHelp()
	return slices.Concat(before, commandKeys, after, chords)
}
