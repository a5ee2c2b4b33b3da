package giveout

import (
	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/entrance"
	"robotworld/app/internal/page"
	"robotworld/app/internal/sandbox"
	"robotworld/app/internal/share"
	"robotworld/app/internal/work"
	"robotworld/app/notes"
	"robotworld/app/view"
)

// tool opens the dialogs, and has what they need of the page.
type tool struct {
	loop   work.Loop
	notes  *notes.Book
	share  share.Sharer
	copies share.Copies
	python sandbox.Supply
	refuse func(text string, ways ...view.Command)
}

func newTool(p *page.Page) tool {
	return tool{
		loop: p.Browser, notes: p.Saves.Notes, share: p.Share, copies: p.Browser,
		python: p.Browser, refuse: p.Messages.Refusal,
	}
}

// Tool gives a page the command that hands out what is open.
func Tool(p *page.Page) page.Tool {
	command := entrance.GiveOut(func() { showHandout(p) })
	return page.Tool{Commands: func() []view.Command { return []view.Command{command} }}
}

// Show opens the dialog with the ways to give an assignment to a class.
// The judge checks its tasks, which is quick if it has done so before.
func Show(p *page.Page, a assignment.Assignment, judge *assignment.Judge) {
	newTool(p).showGiveOut(a, judge)
}

func showHandout(p *page.Page) {
	step, isWorkshop := openStep(p)
	switch handout, err := p.Screens.Subject().Handout(); {
	case isWorkshop:
		newTool(p).showWorkshop(step)
	case err != nil:
		p.Messages.Alert("This board", err)
	case handout.Assignment != "":
		a, _, _ := assignment.Parse(handout.Assignment, p.Games) // this page has written it
		Show(p, a, assignment.NewJudge(p.Games))
	default:
		newTool(p).showEmbed(p.Games.Find(handout.Game.Record.Game), handout.Game)
	}
}
