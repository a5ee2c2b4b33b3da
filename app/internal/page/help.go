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
	keyList := keys.List(p.keyset(p.allCommands()), p.Screens.Top().Keys(), p.commands())
	// The dialog puts the focus on this panel, so that the arrows scroll the text.
	help := view.Panel{Class: "help", Label: "Help", Scrolls: true, Parts: []view.Part{
		view.NewBox("", profile.Illustrate(rules.Game), view.NewBox("tips", tips...)),
		view.NewBox("", view.Heading("Keys"), keyList),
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
	own := subject.Game.Keys()
	form := &keys.Form{
		Notes: p.Saves.Notes, Game: subject.Rules.Game, Games: p.Games.Rules(),
		Steps: own.Steps, Bindings: keys.Bindings(own, slices.Concat(subject.Game.Commands(), p.ownCommands())),
	}
	p.Dialogs.Push(form.Dialog(p.Games.Profile(subject.Rules).Title))
}
