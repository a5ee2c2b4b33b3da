package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/browser"
)

// Check is a labelled checkbox, or a radio button where it has a Group.
type Check struct {
	app.Compo
	Label    string
	Group    string
	Checked  bool
	OnChange func(checked bool)
}

// Render draws the checkbox.
func (c *Check) Render() app.UI {
	input := app.Input().Type("checkbox").Checked(c.Checked).OnChange(c.onChange)
	if c.Group != "" {
		input.Type("radio").Attr("name", c.Group)
	}
	return app.Label().Class("check").Body(input, Words("span", "", c.Label))
}

func (c *Check) onChange(_ app.Context, e app.Event) {
	c.OnChange(e.Get("target").Get("checked").Bool())
}

// Picker is a file input that looks like a button.
type Picker struct {
	app.Compo
	Label  string
	OnPick func(browser.File)
}

// Render draws the picker.
func (p *Picker) Render() app.UI {
	return app.Label().Class("picker button icon icon-open").Body(
		Words("span", "label", p.Label),
		app.Input().Type("file").OnChange(p.onChange))
}

func (p *Picker) onChange(_ app.Context, e app.Event) {
	if file, ok := browser.FirstFile(e.Get("target")); ok {
		p.OnPick(file)
	}
	e.Get("target").Set("value", "") // so that the same file can be picked again
}

// Group gathers controls under a heading.
func Group(legend string, controls ...app.UI) app.UI {
	return app.FieldSet().Body(Words("legend", "", legend), Row(controls...))
}
