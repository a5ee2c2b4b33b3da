package page

import (
	"robotworld/app/internal/course/checker"
	"robotworld/engine"
)

// checkerScreen is Check results, over the screen that it leads back to.
type checkerScreen struct {
	*checker.Screen
	behind Screen
}

func (p *Page) checking() bool {
	_, shows := p.screen.(*checkerScreen)
	return shows
}

// showChecker opens Check results, with what is open as what was set.
func (p *Page) showChecker() {
	p.stopLoading()
	p.Dialogs.CloseAll()
	if p.checking() {
		return
	}
	if set := p.givenLink(); set != "" {
		p.checker.Offer(p.Share.Site.Address + "#" + set)
	}
	if p.editor() != nil {
		p.leaveEditor()
	}
	if l := p.Match().Link(); l.Replays() { // or the table's link to this replay would change nothing
		p.browser.ReplaceFragment(l.Set(engine.ReplayKey, "").String())
	}
	p.playing.Pause()
	p.Messages.Clear()
	p.screen = &checkerScreen{p.checker, p.screen}
}

func (p *Page) leaveChecker() {
	if screen, shows := p.screen.(*checkerScreen); shows {
		p.checker.Pause()
		p.Messages.Clear()
		p.screen = screen.behind
	}
}
