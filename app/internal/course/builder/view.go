package builder

import (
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
	drafts := view.Command{Action: "drafts", Label: "My assignments", Icon: "open", Run: draftList{b}.show}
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
	adding := b.adder.progress("Checking the task…")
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
