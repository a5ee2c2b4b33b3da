package workshop

import (
	"robotworld/app/input"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/app/view/scene"
	"robotworld/engine/exercises"
)

// stage is something that goes on beside the editor, with the code as it was when that began.
type stage interface {
	show() staged
	Press(key input.Intent) (used bool)
	Close()
}

// staged is what a stage shows now.
type staged struct {
	title  string
	body   view.Part
	files  map[string]string // the code that it runs
	again  func()            // runs the code that is in the editor now
	marks  display.Marks
	output string
}

func (s *step) setStage(next stage) {
	if s.stage != nil {
		s.stage.Close()
	}
	s.stage = next
	s.page.Messages.Say("")
}

// stagePart is the pane for boards. It has pictures while nothing goes on there.
func (s *step) stagePart(now staged, stale bool) view.Part {
	if s.stage == nil {
		title, boards := s.pictures()
		header := view.NewBox("pane-header", view.Heading(title), s.failingCaseButton())
		body := view.NewBox("pictures-only", boards)
		return view.Panel{Class: "stage", Label: "Boards", Parts: []view.Part{header, body}}
	}
	again := view.Command{Action: "run-again", Label: "Run again", Icon: "replay", Run: now.again}
	if stale {
		now.title = "This ran before your last change"
		again.Primary = true
	}
	leave := view.IconButton("leave-stage", "close", "Back to the pictures", func() { s.setStage(nil) })
	header := view.NewBox("pane-header", view.Heading(now.title), again, leave)
	return view.Panel{Class: classIf(stale, "stage", "stale"), Label: "Boards", Parts: []view.Part{header, now.body}}
}

// pictures returns the boards that matter most now.
func (s *step) pictures() (title string, boards view.Part) {
	switch {
	case s.result != nil && s.result.boards != nil && s.hasChanged(s.result.files):
		return "Before your last change", s.result.boards
	case s.result != nil && s.result.boards != nil && s.result.Result == exercises.Passed:
		return "What your code did", s.result.boards
	case s.result != nil && s.result.boards != nil:
		return "What went wrong", s.result.boards
	case s.failing.start != nil:
		return "The failing case", s.failing.start
	default:
		return "The idea", s.picture
	}
}

func (s *step) failingCaseButton() view.Part {
	if s.failing.name == exercises.Example {
		return nil
	}
	label := "Watch it"
	if s.failing.start == nil {
		label = "Watch the failing case"
	}
	return view.Command{
		Action: "watch-case", Label: label, Icon: "look", Once: true,
		Tip: "Run your code, as it is now, on the case that failed", Run: func() { s.watch(s.failing.name) },
	}
}

// liveBoard is the page's real board. It comes into sight and takes the keyboard when it first shows.
func (s *step) liveBoard(picture *scene.Scene, label string) view.Part {
	table := view.Board{Scene: picture, Label: label, OnPoint: s.page.Point, Holding: s.page.Holding}
	return inSight("live-board", display.Frame(picture, table))
}

// inSight returns the element of web/editor/insight.js.
func inSight(class string, part view.Part) view.Part {
	return view.Element{Tag: "in-sight", Class: class, Parts: []view.Part{part}}
}

// backToTop scrolls the pane that holds it to its top whenever the subject changes.
func backToTop(subject string) view.Part {
	return view.Element{Tag: "back-to-top", Attributes: map[string]string{"subject": subject}}
}

// classIf adds a class to others, if it applies.
func classIf(applies bool, others, class string) string {
	if applies {
		return others + " " + class
	}
	return others
}
