package page

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/builder"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/lobby"
	"robotworld/app/link"
)

// openHomework opens what an address says of an assignment.
func (p *Page) openHomework(at homework.Address, inAddress bool) {
	o := p.homeworkOptions()
	if at.Student == "" {
		o.Platform = p.findPlatform()
	}
	p.takeStep(homework.Begin(o, at), trip{inAddress: inAddress})
}

// openHomeworkAt opens the address, or refuses it as it would a game's.
func (p *Page) openHomeworkAt(fragment string, t trip) {
	at, err := homework.Read(fragment, p.games)
	if err != nil {
		p.stopLoading()
		p.refuse(t, err)
		return
	}
	p.openHomework(at, true)
}

// openPastedHomework opens text if that is a link to an assignment or to a student's work, and reports whether it is.
func (p *Page) openPastedHomework(text string) bool {
	if !homework.IsLink(text, p.games) {
		return false
	}
	p.Dialogs.CloseAll()
	if at, err := homework.Read(text, p.games); err != nil {
		p.Messages.Alert("This link", err)
	} else {
		p.openHomework(at, false)
	}
	return true
}

// openPackedPuzzle opens the one game of a SCORM package: as a task if the platform is there, and otherwise as it is.
func (p *Page) openPackedPuzzle(t trip) {
	if at, err := homework.OfPuzzle(t.Link, p.games); err == nil && p.findPlatform() != nil {
		p.openHomework(at, true)
		return
	}
	t.then = func() { p.Messages.Notify(homework.Unreached("Copy my result at the end")) }
	p.open(t)
}

// tryHomework shows an assignment to its teacher as a student gets it, with saves that last only that long.
func (p *Page) tryHomework(a assignment.Assignment) {
	o := p.homeworkOptions()
	o.Saves = p.Saves.Scratch()
	o.Trial = &homework.Trial{Fragment: p.builder.Fragment(), End: func() { p.openBuilder(true, func(*builder.Builder) {}) }}
	p.takeStep(homework.Begin(o, homework.Address{Work: assignment.Work{Assignment: a}}), trip{})
}

func (p *Page) homeworkOptions() homework.Options {
	return homework.Options{
		Services: p.Services, Games: p.games, Change: p.reopenInBuilder, ShowGiveOut: p.showGiveOut,
		Go:         func(step *homework.Step) { p.takeStep(step, trip{}) },
		CannotSave: func() bool { return p.warned },
		OnResult: func() {
			if p.warned { // then the address is the only place for the work
				p.showAddress()
			}
		},
	}
}

// takeStep opens a task or the list. The trip needs no request, since the step knows its game.
func (p *Page) takeStep(step *homework.Step, t trip) {
	t.Link = step.Backdrop().Offering(link.Tools())
	o := p.openingOf(t)
	o.open = step.Open
	o.show = func(opened lobby.Visit) { p.showStep(step, t, opened) }
	o.again = func() { p.takeStep(step, trip{then: t.then}) }
	if !step.ToList() { // the list stands in for a task that is not opened
		o.instead = func(then func()) { p.takeStep(step.Instead(), trip{inAddress: true, then: then}) }
		o.refuse = func(err error) { o.instead(func() { p.Messages.Alert("This task", err) }) }
	}
	p.waitFor(o)
}

// showStep is showGame for a step into an assignment.
func (p *Page) showStep(step *homework.Step, t trip, opened lobby.Visit) {
	p.leaveGame(t)
	p.homework = step.Homework
	opened.Tell(p.Messages, p.Navigate)
	p.startMatch(step.Arrive(opened), opened)
	if step.ToList() {
		p.screen = p.homework
	}
	if fragment := p.homework.Fragment(); !t.inAddress && fragment != p.address {
		p.browser.PushFragment(fragment)
	}
	p.showAddress()
	t.finish()
}
