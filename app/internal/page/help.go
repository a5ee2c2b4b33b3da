package page

import (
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
