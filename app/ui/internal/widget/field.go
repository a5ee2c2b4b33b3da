package widget

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Field is a labelled input or text area. With no handler it is text to select and copy.
type Field struct {
	app.Compo
	Label    string
	Value    string
	Type     string // of an input; "text" when empty
	Lines    int    // more than 0 makes a text area
	Min, Max int    // of a number or a range
	Hook     string // the name of a data attribute to find it by
	Example  string
	Class    string
	OnInput  func(value string)
	OnChange func(value string) // when the user has finished typing

	typing bool
}

// Render draws the field.
func (f *Field) Render() app.UI {
	var control app.UI
	if f.Lines > 0 {
		control = equip(f, app.Textarea().Rows(f.Lines))
	} else {
		input := app.Input().Attr("type", cmp.Or(f.Type, "text"))
		if f.Type != "" {
			input.Min(f.Min).Max(f.Max)
		}
		control = equip(f, input)
	}
	return app.Label().Class("field", f.Class).Body(Words("span", "", f.Label), control)
}

type control[T any] interface {
	Attr(name string, value any) T
	On(event string, handler app.EventHandler, options ...app.EventOption) T
}

func equip[T control[T]](f *Field, c T) T {
	if f.Hook != "" {
		c.Attr("data-"+f.Hook, "true")
	}
	c.Attr("dir", "auto").Attr("translate", "no").Attr("placeholder", f.Example).Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("readonly", f.readOnly())
	return c.On("input", f.onInput).On("change", f.onChange).On("click", f.onClick)
}

func (f *Field) readOnly() bool { return f.OnInput == nil && f.OnChange == nil }

// OnMount shows the first value.
func (f *Field) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	f.showValue(ctx)
}

// OnUpdate shows a new value. As an attribute, go-app would drop an empty one
// and might set a range's value before its bounds.
func (f *Field) OnUpdate(ctx app.Context) { ctx.Defer(f.showValue) }

func (f *Field) showValue(app.Context) {
	if control := f.JSValue().Get("lastChild"); !f.typing && control.Get("value").String() != f.Value {
		control.Set("value", f.Value)
	}
}

func (f *Field) onInput(_ app.Context, e app.Event) {
	f.typing = f.OnInput == nil
	if !f.typing {
		f.OnInput(e.Get("target").Get("value").String())
	}
}

func (f *Field) onChange(_ app.Context, e app.Event) {
	f.typing = false
	if f.OnChange != nil {
		f.OnChange(e.Get("target").Get("value").String())
	}
}

func (f *Field) onClick(_ app.Context, e app.Event) {
	if f.readOnly() {
		e.Get("target").Call("select")
	}
}
