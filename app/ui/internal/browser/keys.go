package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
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

// ClickOf describes a click for [input.Clicks].
func ClickOf(e app.Event) (number int, target string, once bool) {
	number = e.Get("detail").Int()
	hit := e.Get("target")
	if hit.Get("closest").Truthy() {
		hit = hit.Call("closest", "button, a, label, td, li, dialog")
	}
	if !hit.Truthy() || !hit.Get("matches").Truthy() {
		return number, "", false
	}
	target = hit.Get("tagName").String() + hit.Get("dataset").Get("action").String()
	return number, target, hit.Call("matches", "[data-once], [aria-pressed]").Bool()
}

// FocusOf says which keys the target of an event needs for itself.
func FocusOf(e app.Event) input.Focus {
	target := e.Get("target")
	if !target.Get("matches").Truthy() {
		return input.Focus{}
	}
	matches := func(selector string) bool { return target.Call("matches", selector).Bool() }
	return input.Focus{
		Types:   matches("textarea, :read-write"),
		Presses: matches("button, a, input:not([type=range]), summary"),
		Scrolls: matches("input, .scrolls"),
		InForm:  matches(":is(dialog, .form) input:not([type=file], [type=range])"),
	}
}
