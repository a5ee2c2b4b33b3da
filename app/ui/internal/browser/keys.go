package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
	"robotworld/engine/grid"
)

// KeyOf returns the key of a keydown event. Autofill sends such events without one.
func KeyOf(e app.Event) (input.Key, bool) {
	if !e.Get("key").Truthy() {
		return input.Key{}, false
	}
	return input.Key{
		Code:    e.Get("code").String(),
		Typed:   e.Get("key").String(),
		Repeat:  e.Get("repeat").Truthy(),
		Shift:   e.Get("shiftKey").Truthy(),
		Control: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(),
		Alt:     e.Get("altKey").Truthy(),
		Focus:   FocusOf(e),
	}, true
}

// HitOf describes a pointerdown or a click.
func HitOf(e app.Event) input.Hit {
	control, target := controlAround(e.Get("target"))
	hit := input.Hit{
		Down:     e.Get("type").String() != "click",
		ByFinger: e.Get("pointerType").String() == "touch",
		Target:   target,
		Once:     control.Truthy() && control.Call("matches", "[data-once], [aria-pressed]").Bool(),
	}
	if e.Get("clientX").Truthy() { // an event that a script has made may have no place
		hit.At = grid.Pt(e.Get("clientX").Int(), e.Get("clientY").Int())
		hit.Number = e.Get("detail").Int()
	}
	return hit
}

// controlAround returns what a click on an element acts on, and a name for that. There may be nothing.
func controlAround(element app.Value) (control app.Value, name string) {
	control = app.Null()
	if element.Truthy() && element.Get("closest").Truthy() {
		control = element.Call("closest", "button, a, label, td, li, dialog")
	}
	if !control.Truthy() {
		return control, ""
	}
	return control, control.Get("tagName").String() + control.Get("dataset").Get("action").String()
}

// FocusOf says which keys the target of an event needs for itself.
func FocusOf(e app.Event) input.Focus {
	target := e.Get("target")
	if !target.Get("matches").Truthy() {
		return input.Focus{}
	}
	matches := func(selector string) bool { return target.Call("matches", selector).Bool() }
	_, button := controlAround(target)
	return input.Focus{
		Button:  button,
		Types:   matches("textarea, :read-write"),
		Presses: matches("button, a, input:not([type=range]), summary"),
		Scrolls: matches("input, .scrolls"),
		InForm:  matches(":is(dialog, .form) input:not([type=file], [type=range])"),
	}
}
