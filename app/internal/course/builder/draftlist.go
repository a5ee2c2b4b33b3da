package builder

import (
	"cmp"

	"robotworld/app/view"
	"robotworld/engine"
)

// draftList is the dialog My assignments.
type draftList struct{ builder *Builder }

func (l draftList) show() {
	b := l.builder
	drafts := b.store.all()
	deleted := map[string]func(){}
	row := func(d draft) view.Part {
		name := cmp.Or(d.Name, noName)
		if undo, isDeleted := deleted[d.id]; isDeleted {
			bringBack := view.IconButton("undelete", "undo", "Bring back "+name, func() {
				undo()
				delete(deleted, d.id)
			})
			return view.NewBox("items", view.Soft("Deleted:", name), bringBack)
		}
		return view.NewBox("items", l.button(d, name), view.IconButton("delete", "delete", "Delete "+name, func() {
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
		return []view.Part{l.actions(), view.NewBox("saves", rows...)}
	}})
}

func (l draftList) actions() view.Part {
	b := l.builder
	openLink := func() { b.sources().showPaste("Open an assignment", "Its link or snippet") }
	return view.NewBox("row files",
		view.Command{Action: "new-assignment", Label: "New", Icon: "new", Run: b.dialogs.Closing(b.beginAnew)},
		view.Command{Action: "open-assignment", Label: "Open a link", Icon: "open", Run: openLink})
}

func (l draftList) button(d draft, name string) view.Command {
	b := l.builder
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
