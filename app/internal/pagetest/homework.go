package pagetest

import (
	"strconv"
	"strings"

	"robotworld/app/input"
	"robotworld/app/view"
	"robotworld/engine"
	"robotworld/engine/robots"
	"robotworld/engine/robots/solver"
)

// Enter types a value into a form's field, and presses Enter there.
func (t *Tab) Enter(label, value string) {
	t.Browser.t.Helper()
	t.Fill(label, value)
	t.PressKey(input.Key{Code: "Enter", Typed: "Enter", Focus: input.Focus{Types: true, InForm: true}})
}

// OpenTask presses the button of an assignment's task.
func (t *Tab) OpenTask(number int) {
	t.Browser.t.Helper()
	name := func(c view.Command) string { return "task " + c.Hooks["task"] + "." }
	t.push(find(t, "task "+strconv.Itoa(number)+".", name))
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
