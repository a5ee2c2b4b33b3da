package browser

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Attributes writes the attributes of many elements quickly. Through go-app,
// each write would wrap its arguments and send the method's name out of wasm anew.
type Attributes struct {
	elements    []js.Value
	set, remove js.Value
	strings     map[string]js.Value // those that JavaScript has been given already
}

// AttributesOf returns a writer for a list of elements, which it knows by their numbers.
func AttributesOf(list app.Value) *Attributes {
	a := &Attributes{
		set:     elementMethod("setAttribute"),
		remove:  elementMethod("removeAttribute"),
		strings: map[string]js.Value{},
	}
	box := js.Global().Get("Array").New() // go-app has no other way to hand over a plain value
	app.ValueOf(box).Call("push", list)
	elements := box.Index(0)
	for i := range elements.Length() {
		a.elements = append(a.elements, elements.Index(i))
	}
	return a
}

// elementMethod returns a method as a function that takes the element first.
func elementMethod(name string) js.Value {
	method := js.Global().Get("Element").Get("prototype").Get(name)
	return method.Get("call").Call("bind", method)
}

// Write sets an attribute, or removes it if the value is "". A value that recurs is sent only once.
func (a *Attributes) Write(element int, name, value string, recurs bool) {
	switch {
	case value == "":
		a.remove.Invoke(a.elements[element], a.sent(name))
	case recurs:
		a.set.Invoke(a.elements[element], a.sent(name), a.sent(value))
	default:
		a.set.Invoke(a.elements[element], a.sent(name), value)
	}
}

func (a *Attributes) sent(text string) js.Value {
	value, ok := a.strings[text]
	if !ok {
		value = js.ValueOf(text)
		a.strings[text] = value
	}
	return value
}
