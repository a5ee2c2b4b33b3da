package pagetest

import (
	"slices"
	"strconv"
	"strings"

	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// Tab is one tab with the page in it. It has the methods of a window, a reader and a user,
// and adds those that take several steps.
type Tab struct{ user }

// Saved returns the entries of Saved games that can be opened.
func (t *Tab) Saved() (entries []string) {
	t.Browser.t.Helper()
	t.Do("saved")
	for _, button := range Parts[view.Command](t) {
		if button.Hooks["saved"] != "" {
			entries = append(entries, caption(button))
		}
	}
	t.Do("close")
	return entries
}

// ExpectSaved fails the test unless Saved games has one entry for each text, in this order.
func (t *Tab) ExpectSaved(texts ...string) {
	t.Browser.t.Helper()
	if got := t.Saved(); !slices.EqualFunc(got, texts, strings.Contains) {
		t.Browser.t.Errorf("Saved games has %q, want %q", got, texts)
	}
}

// OpenSaved opens the entry of Saved games that has a text.
func (t *Tab) OpenSaved(text string) {
	t.Browser.t.Helper()
	t.Do("saved")
	t.Choose(text)
}

// OpenTask presses the button of an assignment's task.
func (t *Tab) OpenTask(number int) {
	t.Browser.t.Helper()
	name := func(c view.Command) string { return "task " + c.Hooks["task"] + "." }
	t.push(find(t.reader, "task "+strconv.Itoa(number)+".", name))
}

// ExpectTasks fails the test unless the tasks' buttons have these statuses, such as "won open".
func (t *Tab) ExpectTasks(want string) {
	t.Browser.t.Helper()
	var got []string
	for _, button := range Parts[view.Command](t) {
		if button.Hooks["task"] != "" {
			got = append(got, button.Hooks["task-status"])
		}
	}
	if strings.Join(got, " ") != want {
		t.Browser.t.Errorf("the tasks are %s, want %s\n%s", got, want, t.Text())
	}
}

// Win plays a shortest sure win of the RobotWars position on the screen, and returns its moves.
func (t *Tab) Win() (moves string) {
	t.Browser.t.Helper()
	solution, _ := solver.Solve(t.Match().World().(*robots.World), engine.Unpaced)
	for _, move := range solution.Moves {
		moves += move.Token()
	}
	t.Type(moves)
	if moves == "" || t.Hook("status") != string(engine.Won) {
		t.Browser.t.Fatalf("%q does not win %s", moves, t.Record())
	}
	return moves
}

// HandIn returns the link that Hand in gives, and closes its dialog.
func (t *Tab) HandIn() string {
	t.Browser.t.Helper()
	t.Do("hand-in")
	address := t.Field("Paste this link").Value
	t.Page.Dialogs.Pop()
	return address
}
