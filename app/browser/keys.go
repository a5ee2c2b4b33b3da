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
		Code: e.Get("code").String(), Typed: e.Get("key").String(), Repeat: e.Get("repeat").Truthy(),
		Shift: e.Get("shiftKey").Truthy(), Control: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(), Alt: e.Get("altKey").Truthy(),
		Focus: FocusOf(e),
	}, true
}

// FocusOf says which keys the target of an event needs for itself.
func FocusOf(e app.Event) input.Focus {
	target := e.Get("target")
	if !target.Get("matches").Truthy() {
		return input.Focus{}
	}
	matches := func(selector string) bool { return target.Call("matches", selector).Bool() }
	return input.Focus{
		Types:   matches("textarea, input:read-write"),
		Presses: matches("button, a, input:not([type=range]), summary"),
		Scrolls: matches("input, .scrolls"),
	}
}
