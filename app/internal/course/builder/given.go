package builder

import (
	"cmp"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/internal/course/coding"
	"robotworld/app/internal/course/editions"
	"robotworld/app/view"
	"robotworld/engine"
)

// Students may have results for a draft once it has been given out. From then on, the
// builder asks before a change that loses any. A draft counts as given out when Give out
// has been opened for it, when it came from a link, or when it is older than IDs are.

// giveOut shows the ways to give the draft to a class, once it is clear which assignment that is.
func (b *Builder) giveOut() {
	show := b.whenReady(b.unlessSolved(func() {
		b.store.setGiven(b.draft.id, b.Assignment())
		b.editions.AddGiven(b.Assignment(), b.draft.id)
		b.page.GiveOut(b.Assignment(), b.checks.judge)
	}))
	given, renamed := b.renamed()
	if !renamed {
		show()
		return
	}
	parts := b.nameQuestion(given, "confirm", show)
	b.dialogs.Push(view.Dialog{Title: "The same assignment?", Body: func() []view.Part { return parts }})
}

// mayHaveResults reports whether students have got a task as it is now.
func (b *Builder) mayHaveResults(t assignment.Task) bool {
	return slices.ContainsFunc(b.editions.History(b.draft.Assignment), func(e editions.Edition) bool {
		_, found := e.SameTask(b.draft.Assignment, t)
		return found
	})
}

// earlierID returns the ID of a task that was given out with the boards of t, and has been removed since.
// Of twins, it takes the one that students had last, and of those the first. So they come back in their order.
func (b *Builder) earlierID(t assignment.Task) (id string, found bool) {
	for _, edition := range b.editions.History(b.draft.Assignment) {
		for _, old := range edition.Tasks {
			t.ID = old.ID
			_, taken := b.draft.TaskWithID(old.ID)
			if !taken && b.draft.Key(t) == edition.Key(old) && (!t.IsCode() || isSameExercise(t, old)) {
				return old.ID, true
			}
		}
	}
	return "", false
}

// renamed returns the edition that was last given out, and whether the draft has another name by now.
func (b *Builder) renamed() (given assignment.Assignment, renamed bool) {
	given = b.store.given(b.draft.id)
	return given, len(given.Tasks) > 0 && given.Name != b.Assignment().Name
}

// nameQuestion asks what a new name means, and then calls answered. sameAction names the safe answer's button.
func (b *Builder) nameQuestion(given assignment.Assignment, sameAction string, answered func()) []view.Part {
	same := view.Command{Action: sameAction, Label: "The same assignment", Primary: true, Once: true}
	same.Detail = "Students keep every result, and their boards."
	same.Run = b.dialogs.Closing(func() {
		given.Name = b.Assignment().Name
		b.store.setGiven(b.draft.id, given)
		b.say("Renamed. Students keep every result.")
		answered()
	})
	other := view.Command{Action: "other-assignment", Label: "A new assignment", Once: true}
	other.Detail = "It starts empty, with new own boards. The old one stays under My assignments."
	other.Run = b.dialogs.Closing(func() {
		b.splitFrom(given)
		answered()
	})
	question := "This was given out as " + engine.Quote(cmp.Or(given.Name, noName)) + ". What is it under its new name?"
	return []view.Part{view.Text{Text: question}, view.NewBox("cards halves", same, other)}
}

// splitFrom makes the draft a new assignment. The edition that was given out stays, to mark against.
func (b *Builder) splitFrom(given assignment.Assignment) {
	edited := b.draft.Assignment
	b.draft.Assignment = given
	b.store.save(&b.draft) // if another tab has changed it, both stay
	b.openAsNew(edited, "This is a new assignment. No result of the old one counts for it.")
}

// makeCopy gives the copy a name that has been typed over the one that was given out.
func (b *Builder) makeCopy() {
	copied := b.Assignment()
	news := "This is the copy. It starts with no results, and with new own boards."
	if given, renamed := b.renamed(); renamed {
		b.draft.Name = given.Name
		b.store.save(&b.draft) // if another tab has changed it, both stay
	} else {
		copied.Name = b.store.freeName(copied.Name + " (copy)")
		news += " Give it a name."
	}
	b.openAsNew(copied, news)
}

// openAsNew opens an assignment under new IDs, so that it shares nothing with the one that it came from.
func (b *Builder) openAsNew(a assignment.Assignment, news string) {
	a.ID = b.newID()
	a.Tasks = slices.Clone(a.Tasks)
	for i, t := range a.Tasks {
		if coding.IsOwn(t) { // its file keeps its name, so the teacher's answer goes along
			a.Tasks[i].Exercise = assignment.Exercise(coding.OwnKeys(t))
		}
		a.Tasks[i].ID = b.newID()
	}
	b.open(draft{Assignment: a, id: b.store.newID()})
	b.changed(news)
}

// newID returns an ID that neither the draft nor any of its tasks has.
func (b *Builder) newID() string {
	for {
		id := assignment.NewID(b.browser.Random)
		if _, taken := b.draft.TaskWithID(id); !taken && id != b.draft.ID {
			return id
		}
	}
}
