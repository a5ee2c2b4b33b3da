package pagetest

import (
	"slices"
	"strings"
	"time"

	"robotworld/app/input"
	"robotworld/app/view"
	"robotworld/engine/grid"
)

// Press presses keys of a US keyboard, each named by what it types: "w", "5", " ", "ArrowUp".
func (t *Tab) Press(keys ...string) {
	for _, typed := range keys {
		code := typed
		if len(typed) == 1 && "a" <= typed && typed <= "z" {
			code = "Key" + strings.ToUpper(typed)
		}
		t.PressKey(input.Key{Code: code, Typed: typed})
	}
}

// PressKey presses any key, and reports whether the page has used it.
func (t *Tab) PressKey(key input.Key) bool {
	t.Browser.Time = t.Browser.Time.Add(time.Millisecond)
	defer t.Browser.Settle()
	return t.Page.Press(key)
}

// Type presses one key for each character.
func (t *Tab) Type(keys string) { t.Press(strings.Split(keys, "")...) }

// Point makes a gesture on a square.
func (t *Tab) Point(gesture input.Gesture, x, y int) {
	t.Page.Point(input.Pointing{Gesture: gesture, At: grid.Pt(x, y)})
	t.Browser.Settle()
}

// Click clicks a square.
func (t *Tab) Click(x, y int) {
	for _, gesture := range []input.Gesture{input.Hover, input.Press, input.Click} {
		t.Point(gesture, x, y)
	}
}

// Tap touches a square for an instant.
func (t *Tab) Tap(x, y int) {
	t.Point(input.FingerDown, x, y)
	t.Point(input.FingerUp, x, y)
	t.Page.Point(input.Pointing{Gesture: input.Click, At: grid.Pt(x, y), ByFinger: true})
	t.Browser.Settle()
}

// Hold puts a finger on a square and leaves it there.
func (t *Tab) Hold(x, y int) {
	t.Point(input.FingerDown, x, y)
	t.Browser.Wait(time.Second)
}

// Button returns the button with an action's name, if one shows.
func (t *Tab) Button(action string) (view.Command, bool) {
	buttons := Parts[view.Command](t)
	i := slices.IndexFunc(buttons, func(c view.Command) bool { return c.Action == action })
	if i < 0 {
		return view.Command{}, false
	}
	return buttons[i], true
}

// Shows reports whether a button with an action's name shows.
func (t *Tab) Shows(action string) bool {
	_, found := t.Button(action)
	return found
}

// Do presses the buttons with these actions in turn, in the menu if that is where they are.
func (t *Tab) Do(actions ...string) {
	t.Browser.t.Helper()
	for _, action := range actions {
		if !t.Shows(action) && t.Shows("menu") {
			t.Do("menu")
		}
		button, found := t.Button(action)
		if !found {
			t.Browser.t.Fatalf("there is no button %q in\n%s", action, t.Text())
		}
		t.push(button)
	}
}

// Choose presses the first button that has text in its label or its second line.
func (t *Tab) Choose(text string) {
	t.Browser.t.Helper()
	t.push(find(t, text, caption))
}

func (t *Tab) push(button view.Command) {
	t.Browser.Time = t.Browser.Time.Add(time.Millisecond)
	if !button.Disabled {
		button.Run()
	}
	t.Browser.Settle()
}

// Field returns the first field that has text in its label.
func (t *Tab) Field(label string) view.Field {
	t.Browser.t.Helper()
	return find(t, label, func(f view.Field) string { return f.Label })
}

// Fill types a value into a field, and leaves it.
func (t *Tab) Fill(label, value string) {
	t.Browser.t.Helper()
	field := t.Field(label)
	for _, handle := range []func(string){field.OnInput, field.OnChange} {
		if handle != nil {
			handle(value)
		}
	}
	t.Browser.Settle()
}

// Tick clicks a checkbox or a radio button.
func (t *Tab) Tick(label string) {
	t.Browser.t.Helper()
	check := find(t, label, func(c view.Check) string { return c.Label })
	check.OnChange(!check.Checked)
	t.Browser.Settle()
}

// Pick gives a file to the file picker that shows.
func (t *Tab) Pick(name, data string) {
	t.Browser.t.Helper()
	t.PickAll("", File(name, data))
}

// PickAll gives files to the first file picker that has text in its label.
func (t *Tab) PickAll(label string, files ...input.File) {
	t.Browser.t.Helper()
	picker := find(t, label, func(p view.FilePicker) string { return p.Label })
	if !picker.Multiple {
		files = files[:1]
	}
	picker.OnPick(files)
	t.Browser.Settle()
}

// Drop drops a file on the page.
func (t *Tab) Drop(name, data string) {
	t.Page.Drop(File(name, data))
	t.Browser.Settle()
}

func find[P view.Part](t *Tab, text string, label func(P) string) P {
	t.Browser.t.Helper()
	parts := Parts[P](t)
	i := slices.IndexFunc(parts, func(p P) bool { return strings.Contains(label(p), text) })
	if i < 0 {
		t.Browser.t.Fatalf("there is no %T with %q in\n%s", *new(P), text, t.Text())
	}
	return parts[i]
}

// File returns a file as a browser hands it over.
func File(name, data string) input.File { return file{name, data} }

type file struct{ name, data string }

func (f file) Name() string { return f.name }
func (f file) Size() int    { return len(f.data) }

func (f file) Read(limit int, done func(string, error)) {
	done(f.data[:min(len(f.data), limit+1)], nil)
}
