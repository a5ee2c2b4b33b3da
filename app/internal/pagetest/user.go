package pagetest

import (
	"strings"
	"time"

	"robotworld/app/input"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

// user works the keyboard, the mouse and the touch screen.
type user struct{ reader }

// Press presses keys of a US keyboard, each named by what it types: "w", "5", " ", "ArrowUp".
// Like a person who looks, it pauses before it presses the same key for a new screen.
func (u user) Press(keys ...string) {
	for _, typed := range keys {
		code := typed
		if len(typed) == 1 && "a" <= typed && typed <= "z" {
			code = "Key" + strings.ToUpper(typed)
		}
		for u.rests(typed) && !u.Held { // in a frozen tab no pause ever ends
			u.Browser.Wait(100 * time.Millisecond)
		}
		u.PressKey(input.Key{Code: code, Typed: typed})
	}
}

func (u user) rests(typed string) bool {
	last, resting := u.Page.Accidents.Resting()
	return resting && last.Key == typed
}

// TouchButton taps a place in the window where a button is, with no pause. Do is a script's click, at no place.
func (u user) TouchButton(action string, x, y int) {
	u.Browser.t.Helper()
	button, found := u.Button(action)
	if !found {
		u.Browser.t.Fatalf("there is no button %q in\n%s", action, u.Text())
	}
	hit := input.Hit{Down: true, At: grid.Pt(x, y), ByFinger: true, Target: action, Once: button.Once}
	u.Page.Accidents.HitCounts(hit)
	hit.Down = false
	hit.Number = 1
	if u.Page.Accidents.HitCounts(hit) && !button.Disabled {
		button.Run()
	}
	u.Browser.Settle()
}

// PressKey presses any key, and reports whether the page has used it.
func (u user) PressKey(key input.Key) bool {
	u.Browser.Time = u.Browser.Time.Add(time.Millisecond)
	defer u.Browser.Settle()
	return u.Page.Press(key)
}

// Type presses one key for each character.
func (u user) Type(keys string) { u.Press(strings.Split(keys, "")...) }

// Point makes a gesture on a square.
func (u user) Point(gesture input.Gesture, x, y int) {
	u.Page.Point(input.Pointing{Gesture: gesture, At: grid.Pt(x, y)})
	u.Browser.Settle()
}

// Click clicks a square.
func (u user) Click(x, y int) {
	for _, gesture := range []input.Gesture{input.Hover, input.Press, input.Click} {
		u.Point(gesture, x, y)
	}
}

// Tap touches a square for an instant.
func (u user) Tap(x, y int) {
	u.Point(input.FingerDown, x, y)
	u.Point(input.FingerUp, x, y)
	u.Page.Point(input.Pointing{Gesture: input.Click, At: grid.Pt(x, y), ByFinger: true})
	u.Browser.Settle()
}

// Hold puts a finger on a square and leaves it there.
func (u user) Hold(x, y int) {
	u.Point(input.FingerDown, x, y)
	u.Browser.Wait(time.Second)
}

// Do presses the buttons with these actions in turn, in the menu if that is where they are.
func (u user) Do(actions ...string) {
	u.Browser.t.Helper()
	for _, action := range actions {
		if !u.Shows(action) && u.Shows("menu") {
			u.Do("menu")
		}
		button, found := u.Button(action)
		if !found {
			u.Browser.t.Fatalf("there is no button %q in\n%s", action, u.Text())
		}
		u.push(button)
	}
}

// Choose presses the first button that has text in its label or its second line.
func (u user) Choose(text string) {
	u.Browser.t.Helper()
	u.push(find(u.reader, text, caption))
}

func (u user) push(button view.Command) {
	u.Browser.Time = u.Browser.Time.Add(time.Millisecond)
	if !button.Disabled && u.Page.Accidents.HitCounts(input.Hit{}) {
		button.Run()
	}
	u.Browser.Settle()
}

// Fill types a value into a field, and leaves it.
func (u user) Fill(label, value string) {
	u.Browser.t.Helper()
	field := u.Field(label)
	for _, handle := range []func(string){field.OnInput, field.OnChange} {
		if handle != nil {
			handle(value)
		}
	}
	u.Browser.Settle()
}

// Enter types a value into a form's field, and presses Enter there.
func (u user) Enter(label, value string) {
	u.Browser.t.Helper()
	u.Fill(label, value)
	u.PressKey(input.Key{Code: "Enter", Typed: "Enter", Focus: input.Focus{Types: true, InForm: true}})
}

// Tick clicks a checkbox or a radio button.
func (u user) Tick(label string) {
	u.Browser.t.Helper()
	check := find(u.reader, label, func(c view.Check) string { return c.Label })
	check.OnChange(!check.Checked)
	u.Browser.Settle()
}

// Pick gives a file to the file picker that shows.
func (u user) Pick(name, data string) {
	u.Browser.t.Helper()
	u.PickAll("", File(name, data))
}

// PickAll gives files to the first file picker that has text in its label.
func (u user) PickAll(label string, files ...input.File) {
	u.Browser.t.Helper()
	picker := find(u.reader, label, func(p view.FilePicker) string { return p.Label })
	if !picker.Multiple {
		files = files[:1]
	}
	picker.OnPick(files)
	u.Browser.Settle()
}

// Drop drops a file on the page.
func (u user) Drop(name, data string) {
	u.Page.Drop(File(name, data))
	u.Browser.Settle()
}

// File returns a file as a browser hands it over.
func File(name, data string) input.File { return file{name, data} }

type file struct{ name, data string }

func (f file) Name() string { return f.name }
func (f file) Size() int    { return len(f.data) }

func (f file) Read(limit int, done func(string, error)) {
	done(f.data[:min(len(f.data), limit+1)], nil)
}
