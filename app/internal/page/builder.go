package page

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/builder"
	"robotworld/app/link"
	"robotworld/app/view"
)

func (p *Page) building() bool { return p.screen == p.builder }

func (p *Page) showBuilder() { p.openBuilder(false, func(*builder.Builder) {}) }

// openBuilder shows the builder over an ordinary game, which it may have to open first.
func (p *Page) openBuilder(inAddress bool, prepare func(*builder.Builder)) {
	if p.playing == nil || p.homework != nil {
		p.open(trip{Request: p.history.Last(p.games[0].Rules()), inAddress: true, then: func() { p.openBuilder(inAddress, prepare) }})
		return
	}
	p.makeWayForTool()
	p.Messages.Clear()
	if p.builder == nil {
		p.builder = builder.New(p.builderOptions())
	}
	if !inAddress && !p.building() {
		p.browser.PushFragment(p.builder.Fragment())
	}
	p.screen = p.builder
	prepare(p.builder)
	p.showAddress()
}

func (p *Page) builderOptions() builder.Options {
	return builder.Options{
		Services: p.Services, Games: p.games, Random: p.browser.Random, LocalTime: p.browser.LocalTime,
		OpenGame: func() link.Link { return p.Match().Link().Start(p.Match().Record()) },
		OnChange: func() {
			if p.building() {
				p.showAddress()
			}
		},
		Try:         p.tryHomework,
		ShowGiveOut: p.showGiveOut,
		Draw:        func() { p.openEditor().Begin() },
		Leave:       p.leaveBuilder,
	}
}

func (p *Page) leaveBuilder() {
	if p.building() {
		p.screen = p.playing
		p.showAddress()
		p.Messages.Clear()
		p.playing.Greet()
	}
}

// reopenInBuilder lets a teacher change an assignment that has been given out.
func (p *Page) reopenInBuilder(a assignment.Assignment) {
	p.openBuilder(false, func(b *builder.Builder) { b.Reopen(a) })
}

// builderCommands lead to the builder. Once it has been open, the board that is being drawn can go along.
func (p *Page) builderCommands() []view.Command {
	open := view.Command{Action: "assignment", Label: "Set an assignment", Icon: "calendar", Place: view.Teachers, Site: true, Run: p.showBuilder}
	e := p.editor()
	if e == nil || p.builder == nil {
		return []view.Command{open}
	}
	return []view.Command{open, {Action: "add-board", Label: "Add as task", Icon: "new", Place: view.Deck, Site: true, Primary: true, Run: func() {
		if board, playable := e.PlayableLink(); playable {
			p.openBuilder(false, func(b *builder.Builder) { b.Add(board) })
		}
	}}}
}
