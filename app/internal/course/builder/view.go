package builder

import (
	"cmp"
	"fmt"
	"unicode/utf8"

	"robotworld/app/internal/course/assignment"
	"robotworld/app/view"
	"robotworld/engine"
)

const noName = "No name"

// Content describes the screen.
func (b *Builder) Content() view.Content {
	var cards []view.Part
	for i := range b.draft.Tasks {
		cards = append(cards, b.card(i).part())
	}
	name := view.Field{Label: "Name", Value: b.draft.Name, OnInput: func(value string) {
		b.draft.Name = value
		b.changed("")
	}}
	drafts := view.Command{Action: "drafts", Label: "My assignments", Icon: "open", Run: b.showDrafts}
	makeCopy := view.Command{Action: "copy-assignment", Label: "Make a copy", Icon: "copy", Once: true, Run: b.makeCopy}
	makeCopy.Tip = "For next week: the same tasks, with new own boards and no results"
	makeCopy.Disabled = len(b.draft.Tasks) == 0
	var question view.Part
	if given, renamed := b.renamed(); renamed {
		question = view.NewBox("name-question", b.nameQuestion(given, "same-assignment", func() {})...)
	}
	return view.Content{Class: "building", Caption: "Set an assignment", Body: view.NewBox("builder",
		b.notice,
		view.Row(name, makeCopy, drafts),
		question,
		b.textField("Instructions for your students", &b.draft.Text),
		view.Soft("Each change is saved in this browser."),
		view.NewBox("task-list", cards...),
		b.designPart(),
		view.Heading("Add a game to play"), // under the list, so that a new task shows where the teacher is looking
		view.NewBox("cards", b.sources().ways()...),
		view.Heading("Add code to write"),
		view.NewBox("cards", b.sources().codeWays()...),
		b.fullNote(),
		b.newsPart())}
}

func (b *Builder) fullNote() view.Part {
	if !b.isFull() {
		return nil
	}
	return view.Soft(engine.Sentence(errFull.Error()))
}

// newsPart tells the result of the last action, and how far the checks have come.
func (b *Builder) newsPart() view.Part {
	var undo view.Part
	if b.undo != nil {
		undo = view.Command{Action: "bring-back", Label: "Bring it back", Icon: "undo", Run: b.undo}
	}
	progress := view.ProgressOf(&b.checks.worker, "Checking the tasks…", b.checks.worker.Stop)
	trying := view.ProgressOf(&b.starts.session.Worker, "Trying the starting code…", b.starts.session.Close)
	if trying != nil {
		progress = trying
	}
	adding := view.ProgressOf(&b.adding, "Checking the task…", b.adding.Stop)
	if adding != nil && b.dialogs.Top() == nil {
		progress = adding
	}
	return view.NewBox("news", view.Text{Text: b.news, Live: true}, undo, progress)
}

// textField edits instructions. It refuses what a link could not hold.
func (b *Builder) textField(label string, text *string) view.Part {
	field := view.Field{Label: label, Value: *text, Lines: 2, Class: "prose", Example: "If you like"}
	field.OnInput = func(value string) {
		before := *text
		*text = value
		switch {
		case utf8.RuneCountInString(value) > assignment.MaxText:
			*text = before
			b.say(fmt.Sprintf("Instructions have %d characters at most.", assignment.MaxText))
		case len(value) > len(before) && !b.fitsInLink():
			*text = before
			b.say("The assignment’s link has no room for more instructions.")
		default:
			b.changed("")
		}
	}
	return field
}

func (b *Builder) showDrafts() {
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
	openLink := func() { b.sources().showPaste("Open an assignment", "Its link or snippet") }
	return view.NewBox("row files",
		view.Command{Action: "new-assignment", Label: "New", Icon: "new", Run: b.dialogs.Closing(b.beginAnew)},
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
