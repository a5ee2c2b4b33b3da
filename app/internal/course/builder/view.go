package builder

import (
	"cmp"
	"slices"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/view"
	"robotworld/engine"
)

// Content describes the screen.
func (b *Builder) Content() view.Content {
	var cards []view.Part
	for i := range b.draft.Tasks {
		cards = append(cards, b.card(i))
	}
	name := view.Field{Label: "Name", Value: b.draft.Name, OnInput: func(value string) {
		b.draft.Name = value
		b.changed("")
	}}
	var undo view.Part
	if b.undo != nil {
		undo = view.Command{Action: "bring-back", Label: "Bring it back", Icon: "undo", Run: b.undo}
	}
	progress := view.ProgressOf(&b.checking, "Checking the tasks…", b.checking.Stop)
	adding := view.ProgressOf(&b.adding, "Checking the task…", b.adding.Stop)
	if adding != nil && b.dialogs.Top() == nil {
		progress = adding
	}
	return view.Content{Class: "building", Caption: "Set an assignment", Body: view.NewBox("builder",
		view.Row(name, view.Command{Action: "drafts", Label: "My assignments", Icon: "open", Run: b.showDrafts}),
		view.Soft("Each change is saved in this browser.",
			"Keep the name once students have begun: their results and own boards go by it."),
		view.Heading("Add a task"),
		view.NewBox("cards", b.ways()...),
		view.NewBox("task-list", cards...),
		view.NewBox("news", view.Text{Text: b.news, Live: true}, undo, progress))}
}

func (b *Builder) showDrafts() {
	drafts := b.store.all()
	deleted := map[string]func(){}
	row := func(d draft) view.Part {
		name := cmp.Or(d.Name, "No name")
		if undo, isDeleted := deleted[d.id]; isDeleted {
			bringBack := view.IconButton("undelete", "undo", "Bring back "+name, func() {
				undo()
				delete(deleted, d.id)
			})
			return view.NewBox("items", view.Soft("Deleted:", name), bringBack)
		}
		return view.NewBox("items", b.draftButton(d, name), view.IconButton("delete", "delete", "Delete "+name, func() {
			deleted[d.id] = b.store.remove(d)
			if d.id == b.draft.id {
				b.beginAnew()
			}
		}))
	}
	b.dialogs.Push(view.Dialog{Title: "My assignments", Body: func() []view.Part {
		var rows []view.Part
		for _, d := range drafts {
			rows = append(rows, row(d))
		}
		return []view.Part{b.draftActions(), view.NewBox("saves", rows...)}
	}})
}

func (b *Builder) draftActions() view.Part {
	copyDraft := b.dialogs.Closing(b.copyDraft)
	openLink := func() { b.showPaste("Open an assignment", "Its link or snippet") }
	return view.NewBox("row files",
		view.Command{Action: "new-assignment", Label: "New", Icon: "new", Run: b.dialogs.Closing(b.beginAnew)},
		view.Command{Action: "copy-assignment", Label: "Copy this one", Icon: "copy", Run: copyDraft},
		view.Command{Action: "open-assignment", Label: "Open a link", Icon: "open", Run: openLink})
}

func (b *Builder) draftButton(d draft, name string) view.Command {
	button := view.Command{
		Action: "draft", Icon: "results", Label: name,
		Detail: engine.Count(len(d.Tasks), "task") + " · " + b.browser.LocalTime(d.changedAt()),
		Run:    b.dialogs.Closing(func() { b.open(d) }),
	}
	if d.problem != nil {
		button.Detail = engine.Sentence(d.problem.Error())
		button.Disabled = true
	}
	return button
}

func (b *Builder) copyDraft() {
	copied := assignment.Assignment{Name: b.draft.Name + " (copy)", Tasks: slices.Clone(b.draft.Tasks)}
	b.open(draft{Assignment: copied, id: b.store.newID()})
	b.changed("This is the copy. Give it a name of its own.")
}
