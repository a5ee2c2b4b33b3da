package page

import (
	"slices"

	"robotworld/app/internal/page/keys"
	"robotworld/app/view"
	"robotworld/engine"
)

func (p *Page) showHelp() {
	rules := p.Screens.Subject().Rules
	profile := p.Games.Profile(rules)
	var tips []view.Part
	for _, tip := range profile.Tips {
		tips = append(tips, view.Text{Text: tip})
	}
	// The dialog puts the focus on this panel, so that the arrows scroll the text.
	help := view.Panel{Class: "help", Label: "Help", Scrolls: true, Parts: []view.Part{
		view.NewBox("", profile.Illustrate(rules.Game), view.NewBox("tips", tips...)),
		view.NewBox("", view.Heading("Keys"), keys.List(p.keymap(), p.Screens.Top().Keys(), p.commands())),
		view.NewBox("pieces", view.Heading("Pieces"), pieces(rules)),
	}}
	p.Dialogs.Push(view.Dialog{
		Title: "How to play " + profile.Title, Class: "broad", Body: func() []view.Part { return []view.Part{help} },
	})
}

func pieces(rules engine.Record) (legend view.Legend) {
	for _, kind := range rules.Rules().Kinds() {
		if kind.About != "" {
			entry := view.LegendEntry{Picture: view.SpriteOf(rules.Game, kind.Name), Name: kind.Label, Text: kind.About}
			legend.Entries = append(legend.Entries, entry)
		}
	}
	return legend
}

// showKeys also lists the commands that this link leaves out, since the keys hold for every link.
func (p *Page) showKeys() {
	subject := p.Screens.Subject()
	bindings := keys.Bindings(subject.Game.Keys(), slices.Concat(subject.Game.Commands(), p.ownCommands()))
	p.Dialogs.Push(keys.Dialog(p.Saves.Notes, subject.Rules.Game, p.Games.Profile(subject.Rules).Title, bindings))
}
