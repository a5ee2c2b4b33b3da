package page

import (
	"cmp"
	"strings"

	"robotworld/app/internal/lobby"
	"robotworld/app/internal/saves"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/work"
	"robotworld/engine"
)

// The names in a handover. Both programs come from one release, so these may change freely.
const (
	tabsName    = "tabs"
	gamesName   = "games"
	addressName = "address"
	memoryName  = "memory"
	actionName  = "action"
	itemPrefix  = "unsaved:"
)

// Wish is what the first program cannot do, and the second is to do for it.
type Wish struct {
	Name     string // of what is fetched, such as "the workshop"
	Action   string // of a command to run on the screen that shows now, or else
	Fragment string // of a link that the address names
	// Refused is told why the second program cannot be fetched; the error is nil if the user has called it off.
	Refused func(error)
}

// ChangeOver fetches the second program, and has it go on in this one's place.
func (p *Page) ChangeOver(wish Wish) {
	p.Screens.WaitFor(screen.Opening{
		Label:     "Fetching " + wish.Name + "…",
		Work:      p.fetchClassroom,
		Show:      func() { p.Browser.StartClassroom(p.handOver(wish)) },
		Refuse:    wish.Refused,
		Cancelled: func() { wish.Refused(nil) },

		EndsProgram: true,
	})
}

func (p *Page) fetchClassroom(worker *work.Worker, _ engine.Pace) error {
	var failure error
	stopped := worker.Await(func(resume func()) {
		p.Browser.FetchClassroom(worker.Report, func(err error) {
			failure = err
			resume()
		})
	})
	return cmp.Or(stopped, failure)
}

// handOver returns all that this program holds and the browser's stores do not.
func (p *Page) handOver(wish Wish) map[string]string {
	games := p.Lobby.HandOver()
	handover := map[string]string{
		tabsName: games.Tabs, gamesName: games.Games, addressName: wish.Fragment, actionName: wish.Action,
	}
	if top := p.Screens.Top(); top != nil && wish.Fragment == "" {
		handover[memoryName] = top.Memory()
		if game := p.Lobby.Screen(); game == nil || game.Address().Name != p.Screens.Address().Name {
			handover[addressName] = p.Screens.Address().Fragment
		}
	}
	for _, change := range p.Saves.Unsaved() {
		handover[itemPrefix+change.Key] = change.Text
	}
	p.tools.handOver(handover)
	return handover
}

// takeOver opens the screens that the first program had open, one after the other, and then grants its wish.
func (p *Page) takeOver(handover map[string]string) {
	var unsaved []saves.Change
	for name, text := range handover {
		if key, isItem := strings.CutPrefix(name, itemPrefix); isItem {
			unsaved = append(unsaved, saves.Change{Key: key, Text: text})
		}
	}
	p.Saves.Adopt(unsaved)

	p.Lobby.TakeOver(lobby.Handover{Tabs: handover[tabsName], Games: handover[gamesName]})
	if fragment := handover[addressName]; fragment != "" {
		p.Screens.WhenReady(func() { p.openAddress(fragment) })
	}
	if action := handover[actionName]; action != "" {
		p.Screens.WhenReady(func() {
			p.Screens.Top().Recall(handover[memoryName])
			p.Run(action)
		})
	}
}
