package checker

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/editions"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/course/gradebook"
	"robotworld/app/internal/course/league"
	"robotworld/app/internal/course/marking"
	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/view"
	"robotworld/engine"
)

// Tool puts Check results on a page.
func Tool(p *page.Page) page.Tool {
	s := &Screen{browser: p.Browser, games: p.Games, messages: p.Messages, share: p.Share, leave: p.Screens.Pop}
	s.entries = gradebook.Store{Notes: p.Saves.Notes, Now: p.Browser.Now}
	s.secret = secret{notes: p.Saves.Notes, now: p.Browser.Now, random: p.Browser.Random}
	s.league = func(class league.Class) view.Part { return league.Button(p, class) }
	s.drawForm()
	command := entrance.Checker(func() { show(p, s) })
	return page.Tool{Commands: func() []view.Command { return []view.Command{command} }}
}

// show opens the screen, with what is open as what was set.
func show(p *page.Page, s *Screen) {
	subject := p.Screens.Subject()
	handout, err := subject.Handout()
	step := p.Browser.Fragment() // if one of the workshop is open
	switch {
	case p.Screens.Has(s):
	case handout.Assignment == "" && marking.CodeID(p.Games, step) != "":
		s.offer(p.Share.Site.Address + step)
	case err != nil:
	case handout.HandedIn:
		s.askForOwnLink()
	case handout.Chosen:
		s.offer(p.Share.Site.Address + "#" + handout.Game.Sent())
	case handout.Assignment != "":
		offerNewest(p, s, handout.Assignment)
	}
	if subject.Link.Replays() { // or the table's link to this replay would change nothing
		p.Browser.ReplaceFragment(subject.Link.Set(engine.ReplayKey, "").String())
	}
	p.Screens.Push(s, screen.FromPage)
}

// offerNewest offers the assignment that is open, or the edition of it that this browser has given out since.
func offerNewest(p *page.Page, s *Screen, fragment string) {
	site := p.Share.Site.Address + "#"
	open, _, _ := assignment.Parse(fragment, p.Games) // the page has written it itself
	store := editions.Store{Saves: p.Saves, Games: p.Games, Now: p.Browser.Now}
	s.newerEdition = ""
	if newer, found := store.History(open).GivenAfter(open); found {
		fragment = newer.Link(nil)
		s.newerEdition = site + fragment
	}
	s.offer(site + fragment)
	s.drawForm()
}
