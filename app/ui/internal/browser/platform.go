package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// platform returns the SCORM API of the windows around this one, or else of those around its opener; nil for none.
func platform() app.Value {
	if api := findPlatform(app.Window()); api != nil {
		return api
	}
	return findPlatform(peek(peek(app.Window(), "top"), "opener"))
}

func findPlatform(window app.Value) app.Value {
	const mostParents = 7
	for range 1 + mostParents {
		if api := peek(window, "API"); peek(api, "LMSInitialize") != nil {
			return api
		}
		window = peek(window, "parent")
	}
	return nil
}

// peek returns a property that is there and may be read, or nil. A window of another site refuses most.
func peek(object app.Value, name string) (property app.Value) {
	if object == nil {
		return nil
	}
	// Only a call can fail without ending the program, so this is no plain Get.
	if try(func() { property = app.Window().Get("Reflect").Call("get", object, name) }) != nil || !property.Truthy() {
		return nil
	}
	return property
}

// CallPlatform calls a method of the course platform's SCORM API.
// The answer is "" if there is none, or the call throws.
func (t *Tab) CallPlatform(method string, arguments ...string) (answer string) {
	values := make([]any, len(arguments))
	for i, argument := range arguments {
		values[i] = argument
	}
	if t.platform == nil { // some players put it there late
		t.platform = platform()
	}
	if api := t.platform; api != nil {
		_ = try(func() {
			if value := api.Call(method, values...); !value.IsNull() && !value.IsUndefined() {
				// Some platforms answer with a number or a boolean.
				answer = app.Window().Call("String", value).String()
			}
		})
	}
	return answer
}

// noteProperty is ours on the platform's API object.
const noteProperty = "robotworldNote"

// PlatformNote returns what was last left on the API that CallPlatform has found, or "".
func (t *Tab) PlatformNote() string {
	if note := peek(t.platform, noteProperty); note != nil {
		return note.String()
	}
	return ""
}

// SetPlatformNote leaves a text on that API, if it takes one.
func (t *Tab) SetPlatformNote(text string) {
	_ = try(func() { app.Window().Get("Reflect").Call("set", t.platform, noteProperty, text) })
}

// Online reports whether there may be a network.
func (*Tab) Online() bool { return app.Window().Get("navigator").Get("onLine").Truthy() }
