package workshop

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/entrance"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// courseStep is a step in the free workshop, among the others of its course. It is the step's [Host].
type courseStep struct {
	*step
	workshop *workshop
	embedded bool
	course   exercises.Course
	index    int
}

func newCourseStep(w *workshop, course exercises.Course, index int, embedded bool) *courseStep {
	s := &courseStep{workshop: w, embedded: embedded, course: course, index: index}
	setup := Setup{Exercise: course.Steps[index], Store: w.store, Hints: w.hints, Host: s}
	for _, other := range course.Steps {
		if other.File.Name == setup.Exercise.File.Name {
			setup.Steps = append(setup.Steps, other)
		}
	}
	s.step = newStep(w.page, &w.python, setup)
	return s
}

func (*courseStep) Instructions() view.Part  { return nil }
func (*courseStep) Edited()                  {}
func (*courseStep) Passed(map[string]string) {}

func (s *courseStep) Onward() (earned, buttons view.Part) {
	button := view.Command{Action: "next-step", Label: "All courses", Primary: true, Run: s.workshop.openList}
	if next := s.index + 1; next < len(s.course.Steps) {
		button.Label = "Next: " + s.course.Steps[next].Title
		if s.course.Steps[next].Extra {
			button.Label = "Extra: " + s.course.Steps[next].Title
		}
		button.Run = func() { s.workshop.openStep(s.course, next) }
	}
	return nil, afterPass(s, button)
}

func (s *courseStep) Subject(under screen.Subject) screen.Subject {
	about := s.step.Subject(under)
	about.Link = about.Link.WithEmbedded(s.embedded)
	return about
}

func (s *courseStep) Address() screen.Address {
	if g, ok := s.stage.(*guest); ok && g.name != exercises.Example {
		return address(s.Exercise.ID, g.name, s.embedded)
	}
	return address(s.Exercise.ID, s.failing.name, s.embedded)
}

func (s *courseStep) Commands() []view.Command {
	own := s.step.Commands()
	beforeHelp := len(own) - 1
	return view.Merge([]view.Command{s.listTab()}, slices.Insert(own, beforeHelp, s.workshop.leaveCommands()...))
}

func (s *courseStep) Content() view.Content {
	content := s.step.Content()
	content.Caption = fmt.Sprintf("%d. %s", s.index+1, s.Exercise.Title)
	content.OwnTabs = &view.Tabs{
		Label: "Steps", Exit: "Leave the workshop", Parts: s.tabs, Under: func(view.Window) view.Part { return nil },
	}
	return content
}

func (s *courseStep) listTab() view.Command {
	tab := entrance.Command(s.workshop.openList)
	tab.Tip = "All courses"
	tab.Place = view.Inline
	return tab
}

func (s *courseStep) tabs(view.Window) []view.Part {
	tabs := []view.Part{s.listTab(), view.Text{Class: "course-name", Text: s.course.Title}}
	for i, e := range s.course.Steps {
		tab := s.workshop.stepButton(s.course, i)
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
