package checker

import (
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/view"
	"robotworld/engine"
)

// Tool puts Check results on a page.
func Tool(p *page.Page) page.Tool {
	s := &Screen{browser: p.Browser, games: p.Games, messages: p.Messages, share: p.Share, leave: p.Screens.Pop}
	s.drawForm()
	command := entrance.Checker(func() { show(p, s) })
	return page.Tool{Commands: func() []view.Command { return []view.Command{command} }}
}

// show opens the screen, with what is open as what was set.
func show(p *page.Page, s *Screen) {
	subject := p.Screens.Subject()
	if set := setLink(subject); set != "" && !p.Screens.Has(s) {
		s.offer(p.Share.Site.Address + "#" + set)
	}
	if subject.Link.Replays() { // or the table's link to this replay would change nothing
		p.Browser.ReplaceFragment(subject.Link.Set(engine.ReplayKey, "").String())
	}
	p.Screens.Push(s, screen.FromPage)
}

// setLink returns the fragment that a class has got, or "" where nobody has chosen what is open.
func setLink(subject screen.Subject) string {
	handout, err := subject.Handout()
	if err == nil && handout.Chosen {
		return handout.Game.Sent()
	}
	return handout.Assignment
}
