package workshop

import (
	"robotworld/app/internal/page"
	"robotworld/app/internal/screen"
	"robotworld/app/internal/workshop/code"
	"robotworld/app/view"
	"robotworld/engine/exercises"
)

// Setup is what the screen of a step is made from.
type Setup struct {
	Exercise exercises.Exercise
	Steps    []exercises.Exercise // that share its file, itself too
	Imports  []*exercises.File    // that no step here edits, so the screen offers to open them
	Store    code.Store
	Hints    map[string]int // how many are shown of each step; it outlasts the screen
	OnTrial  bool           // the store keeps nothing
	Host     Host
}

// Host is what a step is a part of: a course, or an assignment.
type Host interface {
	// Instructions stand over the exercise's own text. They may be nil.
	Instructions() view.Part
	// Edited is told of each change of the code, and Passed of the files that have passed.
	Edited()
	Passed(files map[string]string)
	// Onward returns what the verdict of a pass adds.
	Onward() (earned, buttons view.Part)
}

// NewScreen returns a step with no title, tabs or address, for a host outside the workshop. Call [FetchEditor] first.
func NewScreen(p *page.Page, setup Setup) screen.Screen {
	return &hostedStep{newStep(p, &python{Browser: p.Browser}, setup)}
}

// hostedStep has a Python of its own, which ends with it.
type hostedStep struct{ *step }

func (s *hostedStep) Close() {
	s.step.Close()
	s.python.release()
}
