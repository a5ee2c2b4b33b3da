package giveout

import (
	"cmp"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/page"
	"robotworld/app/link"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/exercises"
	"robotworld/engine/exercises/courses"
)

// openStep reports whether the workshop shows, outside any assignment. The step is the zero value for its list.
func openStep(p *page.Page) (step exercises.Exercise, isWorkshop bool) {
	l, _ := link.Parse("#"+p.Screens.Address().Name, p.Games.Rules()...) // another screen's link has no such key
	id := l.Get(engine.WorkshopKey)
	step, _, found := courses.Find(id)
	return step, l.Has(engine.WorkshopKey) && (found || id == "") && !p.Screens.Subject().Homework
}

// showWorkshop opens the dialog that embeds a step or the list. A package is an assignment of that one step.
func (t tool) showWorkshop(step exercises.Exercise) {
	w := t.newWays(cmp.Or(step.Title, "The workshop"), true)
	if step.ID != "" {
		w.inPackage = assignment.Assignment{Name: step.Title, Tasks: []assignment.Task{coding.TaskOf(step)}}.Link(inPackage)
	}
	w.plain = engine.Fields{engine.WorkshopKey.String(): step.ID}.String()
	w.inFrame = w.plain + "&" + inFrame.String()
	w.aboutFile = "For practice. It works from a disk too."
	w.aboutLink = "Link for practice. To get work handed in, set an assignment."
	t.share.Dialogs.Push(view.Dialog{Title: "Embed " + engine.Quote(w.name), Class: "roomy", Body: w.parts})
}
