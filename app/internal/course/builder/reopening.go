package builder

import (
	"maps"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/view"
)

// reopen goes on with the assignment of a link. That has one draft, unless a second is needed to lose nothing.
func (b *Builder) reopen(a assignment.Assignment) {
	isOther := func(d draft) bool { return d.problem != nil || !d.IsEditionOf(a) }
	drafts := slices.DeleteFunc(b.store.all(), isOther)
	same := slices.IndexFunc(drafts, func(d draft) bool { return maps.Equal(d.Fields(), a.Fields()) })
	history := b.editions.History(a)
	switch {
	case same >= 0:
		b.open(drafts[same])
	case len(drafts) == 0:
		b.open(draft{Assignment: a, id: b.store.newID()})
		b.changed("")
	case history.Has(a):
		b.open(drafts[0])
		b.offerTasksOf(a, "Take the link’s tasks instead",
			"You have changed this assignment since that link was made. This is your newest draft.")
		return
	case history.Has(drafts[0].Assignment) && !drafts[0].isOlderThanIDs(): // a link holds all of that draft
		b.open(draft{Assignment: a, id: drafts[0].id, stored: drafts[0].stored})
		b.changed("")
		b.offerTasksOf(drafts[0].Assignment, "Take the earlier draft’s tasks instead",
			"That link has changes that are new to this browser. Your draft has them now.")
	default:
		b.open(draft{Assignment: a, id: b.store.newID()})
		b.changed("")
		b.notice = view.Text{Live: true, Text: "That link has changes that are new to this browser, and your draft " +
			"has others. This is the link’s edition. Both are kept, under My assignments."}
	}
	b.store.setGiven(b.draft.id, a)
	b.editions.AddSeen(a)
}

// offerTasksOf says which edition has been opened, and offers the tasks of the other.
func (b *Builder) offerTasksOf(other assignment.Assignment, label, reason string) {
	take := view.Command{Action: "take-tasks", Label: label, Once: true, Run: func() {
		before := b.draft.Assignment
		b.setTasks(other, "The tasks have been replaced.")
		b.undo = func() { b.setTasks(before, "The tasks are back.") }
	}}
	b.notice = view.NewBox("name-question", view.Text{Text: reason, Live: true}, view.Row(take))
}

// setTasks takes the weight of design along, since the tasks' shares depend on it.
func (b *Builder) setTasks(from assignment.Assignment, news string) {
	b.adder.stop()
	b.draft.Tasks = slices.Clone(from.Tasks)
	b.draft.Design = from.Design
	b.changed(news)
}
