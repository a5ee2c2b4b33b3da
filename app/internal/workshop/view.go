package workshop

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/internal/work"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

func (s *step) Content() view.Content {
	var now staged
	switch {
	case s.stage != nil:
		now = s.stage.show()
	case s.result != nil:
		now = staged{files: s.result.files, output: s.result.Output}
		now.marks.Error = display.LineIn(s.Exercise.File.Name, s.result.Fault)
	}
	stale := now.files != nil && s.hasChanged(now.files)
	if stale {
		now.marks = display.Marks{} // those lines may be others by now
	}
	boards := view.NewBox("board-column", s.stagePart(now, stale), display.Output(now.output))
	return view.Content{
		Class: classIf(s.stage != nil, "workshop workshop-step", "staging"),
		Body:  view.NewBox("panes", s.taskPart(), s.codePart(now.marks), boards),
	}
}

// taskPart has the picture too, while the stage shows something else.
func (s *step) taskPart() view.Part {
	var picture view.Part
	if _, boards := s.pictures(); s.stage != nil || boards != s.picture {
		picture = s.picture
	}
	return view.Panel{Class: "task-pane", Label: "Task", Scrolls: true, Parts: []view.Part{
		s.Host.Instructions(), display.Prose("", s.Exercise.Text), s.hintsPart(), picture, backToTop(s.name()),
	}}
}

func (s *step) hintsPart() view.Part {
	all := s.Exercise.Hints
	if len(all) == 0 {
		return nil
	}
	shown := s.Hints[s.name()]
	var hints []view.Part
	for i, text := range all[:shown] {
		hint := display.Prose("hint-text", text)
		if i >= s.oldHints {
			hint = inSight("", hint)
		}
		hints = append(hints, hint)
	}
	button := view.Command{
		Action: "hint", Label: fmt.Sprintf("Hint %d of %d", shown+1, len(all)), Icon: "hint", Once: true,
		Run: func() { s.Hints[s.name()]++ },
	}
	if shown == len(all) {
		button.Label = "No more hints"
		button.Disabled = true
	}
	return view.NewBox("hints", live("", hints...), button)
}

func (s *step) codePart(lines display.Marks) view.Part {
	buttons := append([]view.Command{
		{
			Action: "check-code", Label: "Check", Tip: "Check your code (Ctrl+Enter)", Icon: "check",
			Primary: true, Run: s.check,
		},
		{
			Action: "watch-code", Label: "Watch", Tip: "Follow your code on an example, line by line", Icon: "look",
			Run: func() { s.watch(exercises.Example) },
		},
	}, courseCommands(s)...)
	keys := view.Element{
		Tag: "p", Attributes: map[string]string{"id": "editor-keys"},
		Parts: []view.Part{display.Words("span", "", "To leave the editor: Esc, then Tab")},
	}
	footer := view.NewBox("editor-footer",
		display.Code("b", s.Exercise.File.Name), s.savedState(), view.Text{Text: s.python.state()}, keys)
	results := live("results", s.progressPart(), s.verdictPart())
	if s.result != nil {
		results.Attributes["tabindex"] = "0" // a long one scrolls
	}
	return view.Panel{Class: "code", Label: "Your code", Parts: []view.Part{
		view.NewBox("pane-header", view.Row(view.Buttons(buttons)...), s.editor.fileButtons()),
		s.editor.part(lines), footer, s.importsPart(), results,
	}}
}

// importsPart says what the code gets by an import that it has, and lets the student bring that file.
func (s *step) importsPart() view.Part {
	var parts []view.Part
	for _, e := range s.imports {
		if !strings.Contains(s.editor.file.Text(), strings.TrimSuffix(e.about.Name, ".py")) {
			continue
		}
		text := e.about.Name + " is your own file."
		if !e.store.Open(e.about).IsStored() {
			text = e.about.Name + " is still the starting code."
		}
		parts = append(parts, view.Text{Text: text}, view.FilePicker{Label: "Open " + e.about.Name, OnPick: e.open})
	}
	if parts == nil {
		return nil
	}
	return view.NewBox("editor-footer imports", parts...)
}

// savedState says whether the code is safe.
func (s *step) savedState() view.Text {
	switch {
	case s.OnTrial:
		return view.Text{Text: "Not kept after the trial"}
	case s.page.CannotSave() || s.page.Share.Site.Forgetful:
		return view.Text{Class: "refusal", Text: "Not kept here: download it"}
	case s.editor.file.IsStored():
		return view.Text{Text: "Saved"}
	default:
		return view.Text{Text: "Saved as you type"}
	}
}

func (s *step) progressPart() view.Part {
	if !s.session.Worker.Running() {
		return nil
	}
	label := s.running
	progress, _ := s.session.Worker.Progress()
	if !s.python.ready {
		label = "Waiting for Python…"
		progress = work.Progress{Done: s.python.done, Total: s.python.total}
	}
	cancel := view.Command{Action: "cancel", Label: "Cancel", Run: s.session.Close}
	return inSight("", view.Progress{Label: label, Progress: progress, Cancel: cancel})
}

func (s *step) verdictPart() view.Part {
	r := s.result
	if r == nil {
		return nil
	}
	file := s.Exercise.File.Name
	box := view.Box{Class: "check-result " + string(r.Result), Hooks: map[string]string{"verdict": string(r.Result)}}
	if line := display.LineIn(file, r.Fault); line > 0 {
		box.Hooks["line"] = strconv.Itoa(line)
	}
	headline := display.Headline(r.Result)
	var onward, earned view.Part
	switch {
	case s.hasChanged(r.files):
		box.Class = "check-result stale"
		box.Hooks["stale"] = "true"
		headline = "Before your last change: " + strings.ToLower(headline)
		onward = view.Soft("Check again to see where you stand.")
	case r.Result == exercises.Passed:
		earned, onward = s.Host.Onward()
	case r.Link != "":
		address := s.page.Share.Site.Address + "#" + strings.TrimPrefix(r.Link, "#")
		onward = view.Anchor{Label: "See it in the real game", Address: address}
	}
	header := view.NewBox("pane-header", view.Heading(headline), display.Place(file, r.Fault, s.editor.goTo), onward)
	box.Parts = []view.Part{header, display.Explanation(r.Failure), earned}
	return inSight("", box)
}

// live returns a place whose changes a screen reader says.
func live(class string, parts ...view.Part) view.Element {
	return view.Element{Tag: "div", Class: class, Attributes: map[string]string{"aria-live": "polite"}, Parts: parts}
}
