package workshop_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"robotworld/app/internal/pagetest"
	"robotworld/app/view"
)

// student is a tab with a step open.
type student struct {
	*pagetest.Tab
	t *testing.T
}

func openStep(t *testing.T, id string) student {
	t.Helper()
	return student{pagetest.Open(t, "workshop="+id), t}
}

func (s student) secondTab() student { return student{s.Browser.Open(s.Fragment()), s.t} }

// modelAnswer passes every step of Build RobotWars.
func modelAnswer(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../engine/exercises/game/testdata/sets.py")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// changed returns the model answer with one change, and the line of that.
func changed(t *testing.T, from, to string) (text string, line int) {
	t.Helper()
	before, after, found := strings.Cut(modelAnswer(t), from)
	if !found {
		t.Fatalf("the model answer lacks %q", from)
	}
	return before + to + after, strings.Count(before, "\n") + 1
}

// editorState is what the page tells the editor's element.
type editorState struct {
	Code  string
	Marks struct{ Error, Current int }
	Jump  struct{ Line, Count int }
}

func (s student) element() view.Element {
	s.t.Helper()
	for _, e := range pagetest.Parts[view.Element](s.Tab) {
		if e.Tag == "code-editor" {
			return e
		}
	}
	s.t.Fatalf("there is no editor in\n%s", s.Text())
	return view.Element{}
}

func (s student) editor() (state editorState) {
	s.t.Helper()
	if err := json.Unmarshal([]byte(s.element().Attributes["state"]), &state); err != nil {
		s.t.Fatal(err)
	}
	return state
}

func (s student) write(text string) {
	s.t.Helper()
	s.element().OnEdit(text)
	s.Browser.Settle()
}

func (s student) expectCode(want string) {
	s.t.Helper()
	if got := s.editor().Code; got != want {
		s.t.Errorf("the editor has %.80q, want %.80q", got, want)
	}
}

// verdict returns the hooks of the verdict, or nil.
func (s student) verdict() map[string]string {
	for _, box := range pagetest.Parts[view.Box](s.Tab) {
		if box.Hooks["verdict"] != "" {
			return box.Hooks
		}
	}
	return nil
}

func (s student) expectVerdict(want string) {
	s.t.Helper()
	if got := s.verdict()["verdict"]; got != want {
		s.t.Fatalf("the verdict is %q, want %q\n%s", got, want, s.Text())
	}
}

func (s student) output() string {
	for _, e := range pagetest.Parts[view.Element](s.Tab) {
		if e.Attributes["data-output"] != "" {
			return e.Parts[0].(view.Element).Text
		}
	}
	return ""
}

// goBackTo takes the earlier version that has a label.
func (s student) goBackTo(label string) {
	s.t.Helper()
	s.Do("versions")
	s.Choose(label)
	s.Do("use-version")
}
