package page

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/giveout"
)

// openAssignment is an assignment that a teacher is setting, or a student is doing.
type openAssignment interface {
	Assignment() assignment.Assignment
	// Fragment is the link that comes back to it.
	Fragment() string
	// GiveOut shows the ways to give it to a class.
	GiveOut()
}

func (p *Page) assignment() (a openAssignment, isOpen bool) {
	if p.building() {
		return p.builder, true
	}
	return p.homework, p.homework != nil
}

func (p *Page) showGiveOut(a assignment.Assignment) { giveout.ShowGiveOut(p.Services, a) }

// showEmbed shows the ways to give what is open to a class.
func (p *Page) showEmbed() {
	if a, isOpen := p.assignment(); isOpen {
		a.GiveOut()
		return
	}
	start, playable := p.Match().Link().Start(p.Match().Record()), true
	if e := p.editor(); e != nil {
		start, playable = e.PlayableLink()
	}
	if playable {
		giveout.ShowEmbed(p.Services, p.game(), start)
	}
}

// givenLink returns the fragment that a class gets of the open assignment or puzzle.
// It is "" for a game that nobody has chosen, and for the replay of a student's.
func (p *Page) givenLink() string {
	if a, isOpen := p.assignment(); isOpen && len(a.Assignment().Tasks) > 0 {
		return a.Assignment().Link(nil)
	}
	if e := p.editor(); e != nil {
		if drawn, playable := e.PlayableLink(); playable {
			return drawn.Sent()
		}
	}
	l := p.Match().Link()
	if l.OpenEnded() || l.Replays() {
		return ""
	}
	return l.Start(p.Match().Record()).Sent()
}
