package workshop

import (
	"maps"

	"robotworld/app/input"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/box"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// step is the screen of one exercise: the task, the editor, and a stage for boards.
type step struct {
	screen.Defaults
	*workshop
	embedded bool
	course   exercises.Course
	index    int
	exercise exercises.Exercise
	picture  view.Part
	editor   *editor
	oldHints int // how many were shown when the step opened

	session box.Session
	running string  // what the session is doing, while it does
	result  *result // of the last check, or nil
	failing failingCase
	stage   stage // nil while it shows only pictures
}

func newStep(w *workshop, course exercises.Course, index int, embedded bool) *step {
	e := course.Steps[index]
	w.python.prepare()
	s := &step{workshop: w, embedded: embedded, course: course, index: index, exercise: e}
	s.picture = display.Boards(e.Picture)
	s.oldHints = w.hints[e.ID]
	s.editor = &editor{page: w.page, store: w.store, about: e.File, file: w.store.Open(e.File), onReplace: s.forget}
	for _, other := range course.Steps {
		if other.File.Name == e.File.Name {
			s.editor.steps = append(s.editor.steps, other)
		}
	}
	return s
}

// files returns the code as it is now.
func (s *step) files() map[string]string {
	return s.store.WithImports(s.exercise.File, s.editor.file.Text())
}

// hasChanged reports whether the code is no longer that which was run.
func (s *step) hasChanged(run map[string]string) bool { return !maps.Equal(run, s.files()) }

// forget drops all that came of running code which is no longer in the editor. The failing case stays.
func (s *step) forget() {
	s.session.Close()
	s.setStage(nil)
	s.result = nil
}

func (s *step) Subject(under screen.Subject) screen.Subject {
	about := subject(under, s.embedded)
	if g, ok := s.stage.(*guest); ok {
		about.Rules = g.Subject(about).Rules // for the keys that the player has chosen
	}
	return about
}

func (s *step) Address() screen.Address {
	if g, ok := s.stage.(*guest); ok && g.name != exercises.Example {
		return address(s.exercise.ID, g.name, s.embedded)
	}
	return address(s.exercise.ID, s.failing.name, s.embedded)
}

func (s *step) Commands() []view.Command {
	own := []view.Command{
		s.listTab(),
		{
			Action: "versions", Label: "Earlier versions", Icon: "replay", Place: view.WideBar,
			Run: s.editor.showVersions,
		},
		{Action: "start-again", Label: "Start again", Icon: "restart", Place: view.Menu, Run: s.editor.startAgain},
	}
	if g, ok := s.stage.(*guest); ok {
		own = view.Merge(own, g.commands())
	}
	return view.Merge(own, s.commonCommands())
}

func (s *step) Keys() view.Keys {
	if g, ok := s.stage.(*guest); ok {
		return g.Keys()
	}
	return view.Keys{Fixed: true}
}

func (s *step) Press(key input.Intent) (used bool) {
	switch key.Special {
	case input.Run:
		if !key.Repeat {
			s.check()
		}
		return true
	case input.Escape: // it leads out of the editor, so it must not do more
		return false
	default:
		return s.stage != nil && s.stage.Press(key)
	}
}

func (s *step) Point(pointing input.Pointing) (changed bool) {
	g, ok := s.stage.(*guest)
	return ok && g.Point(pointing)
}

// Drop opens a file of code, and leaves any other to the tools.
func (s *step) Drop(files []input.File) (used bool) {
	used = isCode(files[0])
	if used {
		s.editor.open(files)
	}
	return used
}

func (s *step) CatchUp(bool) { s.editor.catchUp() }

func (s *step) Resume() { s.editor.catchUp() }

func (s *step) Pause() {
	s.session.Close()
	s.setStage(nil)
}

func (s *step) Close() {
	s.Pause()
	s.editor.afterReading = nil
}
