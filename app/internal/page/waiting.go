package page

import (
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/work"
	"robotworld/app/view"
	"robotworld/engine"
)

// opening is the long work that brings a game to the screen, and what follows each way that it can end.
type opening struct {
	open   func(engine.Pace) (lobby.Visit, error)
	show   func(lobby.Visit)
	refuse func(error)
	// After Cancel, again tries once more, and instead gives a page with no game something that is quick to open.
	again   func()
	instead func(then func())
}

// waitFor shows the wait for a game, and then the game or why it is refused.
func (p *Page) waitFor(o opening) {
	p.interrupt()
	queued := p.stopLoading()
	wait := &loading{behind: p.screen, queued: queued, cancel: func() { p.cancel(o) }}
	if p.playing == nil {
		wait.behind, wait.work.FirstSlice = nil, work.Moment // behind the splash there is nothing to answer
	}
	p.screen = wait
	work.Run(p.Loop, &wait.work, o.open, func(opened lobby.Visit, err error) {
		typedAhead := p.stopLoading()
		if err != nil {
			o.refuse(err)
			return
		}
		o.show(opened)
		for _, waiting := range typedAhead {
			p.deliver(waiting)
		}
	})
}

// stopLoading returns to the screen behind a wait, and gives up the input that came during it.
func (p *Page) stopLoading() []waitingInput {
	wait, isLoading := p.screen.(*loading)
	if !isLoading {
		return nil
	}
	wait.work.Stop()
	if wait.behind != nil {
		p.screen = wait.behind
	}
	return wait.queued
}

// cancel ends the wait for a game. The address stops naming it, so that a reload does not wait again.
func (p *Page) cancel(o opening) {
	p.stopLoading()
	tell := func() {
		again := view.Command{Action: "reopen", Label: "Open it after all", Run: o.again}
		p.Messages.Notify(view.Notice{Topic: "cancel", Text: "Opening that game was called off. Nothing is lost.", Commands: []view.Command{again}})
	}
	if p.playing == nil {
		o.instead(tell)
		return
	}
	if p.address == "" {
		p.showAddress()
	}
	tell()
}
