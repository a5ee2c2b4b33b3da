package page

import (
	"cmp"
	"strings"

	"robotworld/app/input"
	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view"
)

// Tool is a part of the page besides the games, such as the editor. Any of its fields may be nil.
type Tool struct {
	// Commands are on offer on every screen, after the screen's own.
	Commands func() []view.Command
	// Route opens a link if it is the tool's, and reports whether it is. A link that no tool takes is a game's.
	Route func(Request) bool
	// Resume does the same for a saved game.
	Resume func(saves.Save) bool

	// OnGame is told the link of each game that has been opened.
	OnGame func(link.Link)
	// OnDrop gets a dropped file that the screen has no use for.
	OnDrop func(input.File)
	// OnNetwork is told when the network returns, and OnClosing when the page is left.
	OnNetwork, OnClosing func()
	// OnUse is told of each key, click and touch, before the page answers it.
	OnUse func()
	// OnHandOver adds what the tool of the second program will read from [Programs.Handover].
	OnHandOver func(handover map[string]string)
}

// Tools lists the functions that make tools for a page.
type Tools []func(*Page) Tool

// Request is a link to open.
type Request struct {
	Text string // as it has arrived
	From screen.Origin
	// Link and Err are what [link.Parse] makes of the text.
	Link link.Link
	Err  error
}

// AddressChanged opens what the address names.
func (p *Page) AddressChanged() {
	p.Accidents.guard.Forget()
	p.Dialogs.CloseAll()
	p.Screens.ForgetAddress()
	p.openAddress(cmp.Or(strings.TrimPrefix(p.Browser.Fragment(), "#"), p.Share.Site.Packed))
}

func (p *Page) openAddress(fragment string) {
	r := newRequest(p.Games, "#"+fragment, screen.FromAddress)
	p.Lobby.Frame = r.Link
	game := lobby.Request{Link: r.Link, From: r.From}
	switch {
	case p.tools.route(r):
	case r.Err != nil:
		p.Lobby.Refuse(game, r.Err)
	default:
		p.Lobby.Go(game)
	}
}

// RoutePasted opens a link that the user has pasted, if it is a tool's, and reports whether it is.
func (p *Page) RoutePasted(text string) bool {
	return p.tools.route(newRequest(p.Games, text, screen.FromPage))
}

// Resume opens a saved game: in the tool that it was played in, or else for free play.
func (p *Page) Resume(save saves.Save) {
	for _, tool := range p.tools {
		if tool.Resume != nil && tool.Resume(save) {
			return
		}
	}
	p.Lobby.Restore(save.Link)
}

func newRequest(games play.Games, text string, from screen.Origin) Request {
	l, err := link.Parse(text, games.Rules()...)
	return Request{Text: text, From: from, Link: l, Err: err}
}

// toolList passes each event on to the tools that want it.
type toolList []Tool

func (tools toolList) route(r Request) (taken bool) {
	for _, tool := range tools {
		if tool.Route != nil && tool.Route(r) {
			return true
		}
	}
	return false
}

func (tools toolList) commands() (commands []view.Command) {
	for _, tool := range tools {
		if tool.Commands != nil {
			commands = view.Merge(commands, tool.Commands())
		}
	}
	return commands
}

func (tools toolList) gameOpened(l link.Link) {
	for _, tool := range tools {
		if tool.OnGame != nil {
			tool.OnGame(l)
		}
	}
}

func (tools toolList) used() {
	for _, tool := range tools {
		if tool.OnUse != nil {
			tool.OnUse()
		}
	}
}

func (tools toolList) handOver(handover map[string]string) {
	for _, tool := range tools {
		if tool.OnHandOver != nil {
			tool.OnHandOver(handover)
		}
	}
}

// DropOnTools gives the tools a file that the screen has no use for.
func (p *Page) DropOnTools(file input.File) {
	for _, tool := range p.tools {
		if tool.OnDrop != nil {
			tool.OnDrop(file)
		}
	}
}

// NetworkReturned tells the tools that the browser is online again.
func (p *Page) NetworkReturned() {
	for _, tool := range p.tools {
		if tool.OnNetwork != nil {
			tool.OnNetwork()
		}
	}
}

// Closing tells the saves and the tools that the page is being left.
func (p *Page) Closing() {
	p.Saves.Closing()
	for _, tool := range p.tools {
		if tool.OnClosing != nil {
			tool.OnClosing()
		}
	}
}
