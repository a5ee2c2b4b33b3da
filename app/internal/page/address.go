package page

import (
	"cmp"
	"strings"

	"robotworld/app/internal/course/builder"
	"robotworld/app/internal/course/homework"
	"robotworld/app/internal/lobby"
	"robotworld/app/link"
)

// AddressChanged opens the game that the address names.
func (p *Page) AddressChanged() {
	p.Dialogs.CloseAll()
	fragment := "#" + cmp.Or(strings.TrimPrefix(p.browser.Fragment(), "#"), p.Share.Site.Packed)
	l, err := link.Parse(fragment, p.games.Rules()...)
	p.address = ""
	t := trip{Request: lobby.Request{Link: l}, inAddress: true}
	switch draft := builder.DraftOf(l, p.Services); {
	case draft != "":
		p.openBuilder(true, func(b *builder.Builder) { b.OpenDraft(draft) })
	case homework.IsLink(fragment, p.games):
		p.openHomeworkAt(fragment, t)
	case err != nil:
		p.stopLoading()
		p.refuse(t, err)
	case l.From() == link.FromPackage:
		p.openPackedPuzzle(t)
	default:
		p.open(t)
	}
}

// showAddress writes what is open in the address bar: an assignment, or a game and whether the editor is over it.
func (p *Page) showAddress() {
	if a, isOpen := p.assignment(); isOpen {
		p.address = a.Fragment()
		p.browser.ReplaceFragment(p.address)
		return
	}
	l := p.Match().Link()
	if l.Record.Version == p.Match().Record().Version { // else the link has resumed an older game, and must go on finding it
		l = l.Versioned()
	}
	if p.editor() != nil {
		l = l.WithEditing(true)
	}
	p.address = l.SaveName()
	p.browser.ReplaceFragment(l.String())
}
