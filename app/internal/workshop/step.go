package workshop

import (
	"maps"

	"robotworld/app/input"
	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/box"
	"robotworld/app/internal/workshop/code"
	"robotworld/app/internal/workshop/display"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// step is the screen of one exercise: the task, the editor, and a stage for boards.
// What is around it is added by a [courseStep], or by an assignment.
type step struct {
	screen.Defaults
	Setup
	page    *page.Page
	python  *python
	picture view.Part
	editor  *editor
	imports []*editor // with no element: they only open files

	oldHints int // how many were shown when the step opened

	session box.Session
	running string  // what the session is doing, while it does
	result  *result // of the last check, or nil
	failing failingCase
	stage   stage // nil while it shows only pictures
}

func newStep(p *page.Page, python *python, setup Setup) *step {
	python.prepare()
	s := &step{Setup: setup, page: p, python: python, picture: display.Boards(setup.Exercise.Picture)}
	s.oldHints = s.Hints[s.name()]
	s.editor = s.newEditor(setup.Store, setup.Exercise.File)
	s.editor.steps = setup.Steps
	for _, file := range setup.Imports {
		s.imports = append(s.imports, s.newEditor(setup.Store.Shared(), file))
	}
	return s
}

func (s *step) newEditor(store code.Store, file *exercises.File) *editor {
	return &editor{
		page: s.page, store: store, about: file, file: store.Open(file), onReplace: s.forget, onChange: s.Host.Edited,
	}
}

// name tells the step from all others, also from the same one of another student.
func (s *step) name() string { return s.Store.Name(s.Exercise.ID) }

// files returns the code as it is now.
func (s *step) files() map[string]string {
	return s.Store.WithImports(s.Exercise.File, s.editor.file.Text())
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
	about := subject(under, false)
	if g, ok := s.stage.(*guest); ok {
		about.Rules = g.Subject(about).Rules // for the keys that the player has chosen
	}
	return about
}

func (s *step) Commands() []view.Command {
	own := []view.Command{
		{
			Action: "versions", Label: "Earlier versions", Icon: "replay", Place: view.WideBar,
			Run: s.editor.showVersions,
		},
		{Action: "start-again", Label: "Start again", Icon: "restart", Place: view.Menu, Run: s.editor.startAgain},
	}
	if g, ok := s.stage.(*guest); ok {
		own = view.Merge(own, g.commands())
	}
	return view.Merge(own, []view.Command{helpCommand(s.page)})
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
