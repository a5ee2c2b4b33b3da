package page

import (
	"robotworld/app/view"
	"robotworld/app/view/scene"
)

// View describes all that the page shows now. It changes nothing.
func (p *Page) View() view.Page {
	var v view.Page
	if wait, isLoading := p.screen.(*loading); isLoading {
		v.Progress = wait.progress()
	}
	v.Alert, v.Notices = p.Messages.Banners()
	if p.playing == nil {
		v.Waiting = true
		return v
	}
	profile, commands := p.playing.Profile(), p.commands()
	v.Content = p.screen.Content()
	v.Opened, v.Title, v.Embedded = p.opened, profile.Title, p.Match().Link().Embedded()
	v.Classes = p.classes(v)
	v.Toolbar = view.Buttons(p.window.placed(commands, view.Bar))
	v.Buttons = view.Buttons(p.window.placed(commands, view.Deck))
	v.Status = p.Messages.Status()
	v.Dialog = p.Dialogs.Top()
	if v.Scene == nil {
		v.Title = v.Caption
	} else {
		v.NeededHeight = p.window.neededHeight(v.Scene.Squares, profile.DeckHeight)
	}
	if p.homework != nil {
		p.addHomeworkTabs(&v)
	} else {
		p.addGameTabs(&v)
	}
	return v
}

func (p *Page) classes(v view.Page) []string {
	classes := []string{"page", p.window.layout()}
	add := func(class string, when bool) {
		if when {
			classes = append(classes, class)
		}
	}
	add(v.Class, v.Class != "")
	add("pictures", !p.Saves.Prefers("symbols"))
	add("embedded", v.Embedded)
	if v.Scene == nil {
		return append(classes, "boardless")
	}
	add("game-"+v.Scene.Game.Name(), true)
	add("small", max(v.Scene.Squares.Width(), v.Scene.Squares.Height()) <= scene.SmallSide)
	return classes
}
