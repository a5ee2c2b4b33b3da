package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/input"
	"robotworld/app/ui/internal/browser"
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
	box := app.Input().Type("checkbox").Checked(c.Checked).OnChange(c.onChange)
	if c.Group != "" {
		box.Type("radio").Attr("name", c.Group)
	}
	return app.Label().Class("check").Body(box, Words("span", "", c.Label))
}

func (c *Check) onChange(_ app.Context, e app.Event) {
	c.OnChange(e.Get("target").Get("checked").Bool())
}

// Picker is a file input that looks like a button.
type Picker struct {
	app.Compo
	Label  string
	Hook   string // the name of a data attribute to find it by
	OnPick func(browser.File)
	// OnPickAll takes the place of OnPick where several files may be chosen.
	OnPickAll func([]input.File)
}

// Render draws the picker.
func (p *Picker) Render() app.UI {
	control := app.Input().Type("file").Multiple(p.OnPickAll != nil).OnChange(p.onChange)
	if p.Hook != "" {
		control.Attr("data-"+p.Hook, "true")
	}
	return app.Label().Class("picker button icon icon-open").Body(Words("span", "label", p.Label), control)
}

func (p *Picker) onChange(_ app.Context, e app.Event) {
	file, picked := browser.FirstFile(e.Get("target"))
	switch {
	case picked && p.OnPickAll != nil:
		p.OnPickAll(browser.Files(e.Get("target")))
	case picked:
		p.OnPick(file)
	}
	e.Get("target").Set("value", "") // so that the same file can be picked again
}

// Group gathers controls under a heading.
func Group(legend string, controls ...app.UI) app.UI {
	return app.FieldSet().Body(Words("legend", "", legend), Row(controls...))
}
