package browser

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
)

// ShowRest fades the button that a resting key or place leads to, if drops says so of it.
// It also covers just that place, so that a script which looks before it clicks knows to wait.
func ShowRest(act input.Act, drops func(target string) bool) {
	var element app.Value
	switch {
	case act.Key == "":
		element = document().Call("elementFromPoint", act.At.X, act.At.Y)
	case input.Key{Typed: act.Key}.Confirms():
		element = Find("button:focus")
	default:
		element = Find(`:is(dialog, body:not(:has(dialog[open]))) [data-key="` + act.Key + `"]`)
	}
	control, target := controlAround(element)
	if !drops(target) {
		return
	}
	if control.Truthy() {
		control.Call("setAttribute", "data-resting", "true")
	}
	if act.Key == "" {
		cover := document().Call("createElement", "div")
		cover.Set("id", "rest")
		cover.Set("style", fmt.Sprintf("left:%dpx;top:%dpx;--reach:%dpx", act.At.X, act.At.Y, act.Reach))
		Find("dialog:modal, body:not(:has(dialog:modal))").Call("append", cover) // nothing can lie over a dialog
	}
}

// EndRest takes away what ShowRest has shown.
func EndRest() {
	if cover := Find("#rest"); cover.Truthy() {
		cover.Call("remove")
	}
	if control := Find("[data-resting]"); control.Truthy() {
		control.Call("removeAttribute", "data-resting")
	}
}
