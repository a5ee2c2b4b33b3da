package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func document() app.Value { return app.Window().Get("document") }

// Find returns the first element that matches a selector, or a value that is not Truthy.
func Find(selector string) app.Value { return document().Call("querySelector", selector) }

// Focus moves the keyboard's focus to an element, if it is there, without scrolling.
func Focus(selector string) {
	if element := Find(selector); element.Truthy() {
		element.Call("focus", map[string]any{"preventScroll": true})
	}
}

// HasFocus reports whether keys go to this page, and not to a host page or another window.
func HasFocus() bool { return document().Call("hasFocus").Bool() }

// FocusLost reports whether the page has the keyboard but no element in it does.
func FocusLost() bool {
	return HasFocus() && document().Get("activeElement").Equal(document().Get("body"))
}

// Listen calls handle for each event of a type that reaches the window.
func Listen(event string, handle func(app.Event)) (stop func()) {
	return listen(app.Window(), event, handle, false)
}

// ListenTo calls handle for each event of a type that reaches an element.
func ListenTo(element app.Value, event string, handle func(app.Event)) (stop func()) {
	return listen(element, event, handle, false)
}

// Filter keeps the events of a type from the page, unless pass lets them through.
func Filter(event string, pass func(app.Event) bool) {
	listen(app.Window(), event, func(e app.Event) {
		if !pass(e) {
			e.PreventDefault()
			e.StopImmediatePropagation()
		}
	}, true)
}

func listen(target app.Value, event string, handle func(app.Event), first bool) (stop func()) {
	listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	})
	target.Call("addEventListener", event, listener, first)
	return func() {
		target.Call("removeEventListener", event, listener, first)
		listener.Release()
	}
}

// BeforePaint calls f just before the browser next draws, when measuring the
// page costs no extra layout.
func BeforePaint(f func()) {
	app.Window().Call("requestAnimationFrame", once(f))
}

// turns calls functions in order, each once the browser has had a turn. A message does
// this sooner than a timer, which browsers delay.
type turns struct {
	channel app.Value
	waiting []func()
}

func newTurns() *turns {
	t := &turns{channel: app.Window().Get("MessageChannel").New()}
	t.channel.Get("port1").Set("onmessage", app.FuncOf(func(app.Value, []app.Value) any {
		next := t.waiting[0]
		t.waiting = slices.Delete(t.waiting, 0, 1)
		next()
		return nil
	}))
	return t
}

func (t *turns) after(f func()) {
	t.waiting = append(t.waiting, f)
	t.channel.Get("port2").Call("postMessage", nil)
}

// once returns a JavaScript callback that may be called one time.
func once(f func()) (callback app.Func) {
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		f()
		return nil
	})
	return callback
}

// onceWith is [once] for a callback that needs its argument.
func onceWith(f func(argument app.Value)) (callback app.Func) {
	callback = app.FuncOf(func(_ app.Value, args []app.Value) any {
		callback.Release()
		f(args[0])
		return nil
	})
	return callback
}

// settle calls done with a promise's value, or with its reason and false.
func settle(promise app.Value, done func(value app.Value, ok bool)) {
	var fulfilled, rejected app.Func
	callback := func(ok bool) app.Func {
		return app.FuncOf(func(_ app.Value, args []app.Value) any {
			fulfilled.Release()
			rejected.Release()
			done(args[0], ok)
			return nil
		})
	}
	fulfilled = callback(true)
	rejected = callback(false)
	promise.Call("then", fulfilled, rejected)
}
