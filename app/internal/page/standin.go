package page

import (
	"robotworld/app/view"
	"robotworld/engine"
)

// Fetch is [Page.ChangeOver] for a tool that stands in for one of the second program. It tells of a failure,
// and offers to try again. elsewhere says what to do in a copy that has only the first program.
func (p *Page) Fetch(wish Wish, elsewhere string) {
	again := view.Command{Action: "fetch-again", Label: "Try again", Run: func() {
		p.Messages.Clear()
		p.Fetch(wish, elsewhere)
	}}
	tell := func(err error) {
		if err == nil { // the user has called the wait off
			return
		}
		text := engine.Sentence(wish.Name + " cannot be opened: " + err.Error())
		if p.Share.Site.Standalone {
			p.Messages.Refusal(text + " " + elsewhere)
		} else {
			p.Messages.Refusal(text+" Nothing is lost.", again)
		}
	}
	wish.Refused = func(err error) { p.Lobby.WithSomeScreen(func() { tell(err) }) }
	p.ChangeOver(wish)
}
