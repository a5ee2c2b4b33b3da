package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Copy puts text on the clipboard and tells done whether that was allowed.
// Call it from a click or a key press.
func (t *Tab) Copy(text string, done func(copied bool)) {
	finish := func(copied bool) { t.soon(func() { done(copied) }) }
	clipboard := app.Window().Get("navigator").Get("clipboard")
	policy := document().Get("featurePolicy")
	forbidden := policy.Truthy() && !policy.Call("allowsFeature", "clipboard-write").Bool()
	if !clipboard.Truthy() || forbidden {
		finish(copyByCommand(text))
		return
	}
	settle(clipboard.Call("writeText", text), func(_ app.Value, ok bool) { finish(ok) })
}

// copyByCommand serves plain http and frames, which lack the clipboard API.
func copyByCommand(text string) (copied bool) {
	stop := Listen("copy", func(e app.Event) {
		e.Get("clipboardData").Call("setData", "text/plain", text)
		e.PreventDefault()
		copied = true
	})
	defer stop()
	return document().Call("execCommand", "copy").Truthy() && copied
}

// PastedFile returns the file of a paste event.
func PastedFile(e app.Event) (File, bool) { return FirstFile(e.Get("clipboardData")) }

// PastedText returns the text of a paste event.
func PastedText(e app.Event) string {
	if data := e.Get("clipboardData"); data.Truthy() {
		return data.Call("getData", "text/plain").String()
	}
	return ""
}
