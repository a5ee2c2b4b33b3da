package widget

import (
	"cmp"

	"robotworld/app/view"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// field is an input or a text area, with its label.
type field struct {
	app.Compo
	view.Field

	typing bool
}

func (f *field) Render() app.UI {
	control := f.bareControl()
	if f.Hook != "" {
		control.Attr("data-"+f.Hook, "true")
	}
	control.Attr("dir", "auto").Attr("translate", "no").Attr("spellcheck", "false").Attr("autocapitalize", "off")
	control.Attr("placeholder", f.Example).Attr("readonly", f.readOnly())
	control.On("input", f.onInput).On("change", f.onChange).On("click", f.onClick)
	return app.Elem("label").Class("field", f.Class).Body(Words("span", "", f.Label), control)
}

// bareControl is the input or the text area, without what the two have in common.
func (f *field) bareControl() app.HTMLElem {
	if f.Lines > 0 {
		return app.Elem("textarea").Attr("rows", f.Lines)
	}
	input := app.Elem("input").Attr("type", cmp.Or(f.Type, "text"))
	if f.Type != "" {
		input.Attr("min", f.Min).Attr("max", f.Max)
	}
	return input
}

func (f *field) readOnly() bool { return f.OnInput == nil && f.OnChange == nil }

// OnMount shows the first value.
func (f *field) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.showValue(ctx)
}

// OnUpdate shows a new value. As an attribute, go-app would drop an empty one
// and might set a range's value before its bounds.
func (f *field) OnUpdate(ctx app.Context) { ctx.Defer(f.showValue) }

func (f *field) showValue(app.Context) {
	if control := f.JSValue().Get("lastChild"); !f.typing && control.Get("value").String() != f.Value {
		control.Set("value", f.Value)
	}
}

func (f *field) onInput(_ app.Context, e app.Event) {
	f.typing = f.OnInput == nil
	if !f.typing {
		f.OnInput(e.Get("target").Get("value").String())
	}
}

func (f *field) onChange(_ app.Context, e app.Event) {
	f.typing = false
	if f.OnChange != nil {
		f.OnChange(e.Get("target").Get("value").String())
	}
}

func (f *field) onClick(_ app.Context, e app.Event) {
	if f.readOnly() {
		e.Get("target").Call("select")
	}
}
