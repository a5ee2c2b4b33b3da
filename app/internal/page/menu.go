package page

import (
	"cmp"

	"robotworld/app/internal/sandbox"
	"robotworld/app/internal/share"
	"robotworld/app/view"
)

// furtherWays ends the list of ways to play.
func (p *Page) furtherWays() (parts []view.Part) {
	add := func(title string, cards []view.Command) {
		if cards != nil {
			parts = append(parts, view.Heading(title), view.NewBox("cards", view.Buttons(cards)...))
		}
	}
	commands := p.commands()
	add("For students", p.hiddenTabs(commands))
	add("For teachers", p.closing(commands, view.Teachers))
	return parts
}

// hiddenTabs returns the commands of [view.WideTab] that have no room among the tabs.
func (p *Page) hiddenTabs(commands []view.Command) []view.Command {
	if p.showsWideTabs(p.Screens.Top().Content().OwnTabs) {
		return nil
	}
	return p.closing(commands, view.WideTab)
}

func (p *Page) showMenu() {
	p.Dialogs.Push(view.Dialog{Title: "Menu", Class: "menu columned", Body: func() []view.Part {
		commands := p.commands()
		return []view.Part{
			menuGroup(cmp.Or(p.Screens.Subject().Noun, "This game"), "items pairs", p.closing(commands, view.Menu)),
			menuGroup("For students", "items pairs", p.hiddenTabs(commands)),
			menuGroup("Options", "items switches", p.window.Placed(commands, view.Switches)),
			menuGroup("For teachers", "items pairs", p.closing(commands, view.Teachers), siteLinks(p.Share.Site)),
			p.exitGroup(),
		}
	}})
}

// closing returns the commands of a place, for a dialog that each of them closes.
func (p *Page) closing(commands []view.Command, place view.Place) []view.Command {
	items := p.window.Placed(commands, place)
	for i := range items {
		items[i].Run = p.Dialogs.Closing(items[i].Run)
	}
	return items
}

// exitGroup has the games' tabs while a screen's own stand in their place.
func (p *Page) exitGroup() view.Part {
	own := p.Screens.Top().Content().OwnTabs
	if own == nil {
		return nil
	}
	return menuGroup(own.Exit, "items pairs", p.gameTabs())
}

// menuGroup returns nil for a group with no items.
func menuGroup(title, class string, items []view.Command, further ...view.Part) view.Part {
	if items == nil {
		return nil
	}
	parts := []view.Part{view.Heading(title), view.NewBox(class, view.Buttons(items)...)}
	return view.Box{Label: title, Class: "group", Parts: append(parts, further...)}
}

// siteLinks lead to the files beside the page, where it has any.
func siteLinks(site share.Site) view.Part {
	if site.Standalone || site.Sandboxed {
		return nil
	}
	links := []view.Part{view.Anchor{Label: "Download the games as one file", Address: "robotworld.html", Download: true}}
	if !site.NoPython {
		links = append(links, view.Anchor{Label: sandbox.PythonOffer, Address: sandbox.PythonCopy, Download: true})
	}
	return view.NewBox("soft links", append(links,
		view.Anchor{Label: "See an example course page", Address: "course.html"},
		view.Anchor{Label: "Licences", Address: "notices.txt"})...)
}
