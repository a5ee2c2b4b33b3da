package page

import (
	"robotworld/app/view"
	"robotworld/app/view/scene"
)

const symbolsPreference = "symbols"

// View describes all that the page shows now. It changes nothing.
func (p *Page) View() view.Page {
	v := view.Page{Progress: p.Screens.Progress()}
	v.Alert, v.Notices = p.Messages.Banners()
	if p.Screens.Top() == nil {
		v.Waiting = true
		return v
	}
	subject := p.Screens.Subject()
	commands := p.commands()
	v.Content = p.Screens.Top().Content()
	v.Changes = p.Screens.Changes()
	v.Busy = p.Screens.Waiting()
	v.Embedded = subject.Link.Embedded()
	v.Classes = p.classes(v)
	v.Toolbar = view.Buttons(p.window.Placed(commands, view.Bar))
	v.Buttons = view.Buttons(p.window.Placed(commands, view.UnderBoard))
	v.Status = p.Messages.Status()
	v.Dialog = p.Dialogs.Top()

	v.Title = v.Caption
	if v.Scene != nil {
		profile := p.Games.Profile(subject.Rules)
		v.Title = profile.Title
		v.NeededHeight = p.window.NeededHeight(v.Scene.Squares, profile.UnderBoardHeight)
	}
	if v.Embedded {
		if newTab := subject.NewTab(); newTab != nil {
			last := len(v.Toolbar) - 1 // Menu stays last
			v.Toolbar = append(v.Toolbar[:last], newTab, v.Toolbar[last])
		}
	}
	if v.OwnTabs != nil {
		v.Tabs = v.OwnTabs.Parts(p.window)
		v.UnderTabs = v.OwnTabs.Under(p.window)
		v.NeededHeight += v.OwnTabs.Height
	} else {
		v.Tabs = view.Buttons(p.gameTabs())
		if p.showsWideTabs(v.OwnTabs) {
			v.Tabs = append(v.Tabs, view.Buttons(p.window.Placed(commands, view.WideTab))...)
		}
	}
	return v
}

// showsWideTabs reports whether the commands of [view.WideTab] are tabs, or else in the menu.
func (p *Page) showsWideTabs(own *view.Tabs) bool { return own == nil && p.window.HasRoomForTab() }

// gameTabs lead to each game, unless a frame has just one.
func (p *Page) gameTabs() []view.Command {
	l := p.Screens.Subject().Link
	if l.Embedded() {
		return nil
	}
	return view.Offered(l, append(p.Lobby.Tabs(p.window.Roomy()), p.Lobby.WaysCommand(p.furtherWays)))
}

func (p *Page) classes(v view.Page) []string {
	classes := []string{"page", string(p.window.Layout())}
	add := func(class string, when bool) {
		if when {
			classes = append(classes, class)
		}
	}
	add(v.Class, v.Class != "")
	add("pictures", !p.Saves.Notes.Prefers(symbolsPreference))
	add("embedded", v.Embedded)
	if v.Scene == nil {
		return append(classes, "boardless")
	}
	add("game-"+v.Scene.Game.Name(), true)
	add("small", max(v.Scene.Squares.Width(), v.Scene.Squares.Height()) <= scene.SmallSide)
	return classes
}
