package page

import "robotworld/app/view"

func (p *Page) showMenu() {
	p.Dialogs.Push(view.Dialog{Title: "Menu", Class: "menu", Body: func() []view.Part {
		commands := p.commands()
		items := p.window.placed(commands, view.Menu)
		for i := range items {
			items[i].Run = p.Dialogs.Closing(items[i].Run)
		}
		return []view.Part{
			view.NewBox("items switches", view.Buttons(p.window.placed(commands, view.Switches))...),
			view.NewBox("items", view.Buttons(items)...),
			p.siteLinks(),
		}
	}})
}

// siteLinks lead to the files beside the page, where it has any.
func (p *Page) siteLinks() view.Part {
	if p.Match().Link().Embedded() || p.Share.Site.Standalone || p.Share.Site.Sandboxed {
		return nil
	}
	return view.NewBox("soft links",
		view.Anchor{Label: "Download both games as one file", Address: "robotworld.html", Download: true},
		view.Anchor{Label: "See an example course page", Address: "course.html"},
		view.Anchor{Label: "Licences", Address: "notices.txt"})
}
