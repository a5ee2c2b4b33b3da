package workshop

import (
	"fmt"
	"strconv"
	"strings"

	"robotworld/app/internal/work"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/internal/workshop/entrance"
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
		now.marks.Error = display.LineIn(s.exercise.File.Name, s.result.Fault)
	}
	stale := now.files != nil && s.hasChanged(now.files)
	if stale {
		now.marks = marks{} // those lines may be others by now
	}
	boards := view.NewBox("board-column", s.stagePart(now, stale), display.Output(now.output))
	tabs := &view.Tabs{
		Label: "Steps", Exit: "Leave the workshop", Parts: s.tabs, Under: func(view.Window) view.Part { return nil },
	}
	return view.Content{
		Class:   classIf(s.stage != nil, "workshop workshop-step", "staging"),
		Caption: fmt.Sprintf("%d. %s", s.index+1, s.exercise.Title),
		Body:    view.NewBox("panes", s.taskPart(), s.codePart(now.marks), boards),
		OwnTabs: tabs,
	}
}

func (s *step) listTab() view.Command {
	tab := entrance.Command(s.openList)
	tab.Tip = "All courses"
	tab.Place = view.Inline
	return tab
}

func (s *step) tabs(view.Window) []view.Part {
	tabs := []view.Part{s.listTab(), view.Text{Class: "course-name", Text: s.course.Title}}
	for i, e := range s.course.Steps {
		tab := s.stepButton(s.course, i)
		tab.Label = strconv.Itoa(i + 1)
		tab.Detail = strings.TrimSuffix(e.Title+", "+tab.Detail, ", ")
		tab.Tip = tab.Detail
		tab.Pressed = view.Pressed(i == s.index)
		if i == s.index {
			tab.Run = func() {}
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

// taskPart has the picture too, while the stage shows something else.
func (s *step) taskPart() view.Part {
	var picture view.Part
	if _, boards := s.pictures(); s.stage != nil || boards != s.picture {
		picture = s.picture
	}
	return view.Panel{Class: "task-pane", Label: "Task", Scrolls: true, Parts: []view.Part{
		display.Prose("", s.exercise.Text), s.hintsPart(), picture, backToTop(s.exercise.ID),
	}}
}

func (s *step) hintsPart() view.Part {
	all := s.exercise.Hints
	shown := s.hints[s.exercise.ID]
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
		Run: func() { s.hints[s.exercise.ID]++ },
	}
	if shown == len(all) {
		button.Label = "No more hints"
		button.Disabled = true
	}
	return view.NewBox("hints", live("", hints...), button)
}

func (s *step) codePart(lines marks) view.Part {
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
		display.Code("b", s.exercise.File.Name), s.editor.savedState(), view.Text{Text: s.python.state()}, keys)
	results := live("results", s.progressPart(), s.verdictPart())
	if s.result != nil {
		results.Attributes["tabindex"] = "0" // a long one scrolls
	}
	return view.Panel{Class: "code", Label: "Your code", Parts: []view.Part{
		view.NewBox("pane-header", view.Row(view.Buttons(buttons)...), s.editor.fileButtons()),
		s.editor.part(lines), footer, results,
	}}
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
	file := s.exercise.File.Name
	box := view.Box{Class: "check-result " + string(r.Result), Hooks: map[string]string{"verdict": string(r.Result)}}
	if line := display.LineIn(file, r.Fault); line > 0 {
		box.Hooks["line"] = strconv.Itoa(line)
	}
	headline := display.Headline(r.Result)
	var onward view.Part
	switch {
	case s.hasChanged(r.files):
		box.Class = "check-result stale"
		box.Hooks["stale"] = "true"
		headline = "Before your last change: " + strings.ToLower(headline)
		onward = view.Soft("Check again to see where you stand.")
	case r.Result == exercises.Passed:
		onward = afterPass(s, s.nextButton())
	case r.Link != "":
		address := s.page.Share.Site.Address + "#" + strings.TrimPrefix(r.Link, "#")
		onward = view.Anchor{Label: "See it in the real game", Address: address}
	}
	header := view.NewBox("pane-header", view.Heading(headline), display.Place(file, r.Fault, s.editor.goTo), onward)
	box.Parts = []view.Part{header, display.Explanation(r.Failure)}
	return inSight("", box)
}

func (s *step) nextButton() view.Part {
	button := view.Command{Action: "next-step", Label: "All courses", Primary: true, Run: s.openList}
	if next := s.index + 1; next < len(s.course.Steps) {
		button.Label = "Next: " + s.course.Steps[next].Title
		if s.course.Steps[next].Extra {
			button.Label = "Extra: " + s.course.Steps[next].Title
		}
		button.Run = func() { s.openStep(s.course, next) }
	}
	return button
}

// live returns a place whose changes a screen reader says.
func live(class string, parts ...view.Part) view.Element {
	return view.Element{Tag: "div", Class: class, Attributes: map[string]string{"aria-live": "polite"}, Parts: parts}
}
