package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/ui/internal/browser"
	"robotworld/app/view"
)

type check struct {
	app.Compo
	view.Check
}

func (c *check) Render() app.UI {
	box := app.Elem("input").Attr("type", "checkbox").Attr("checked", c.Checked).On("change", c.onChange)
	if c.Group != "" {
		box.Attr("type", "radio").Attr("name", c.Group)
	}
	return app.Elem("label").Class("check").Body(box, Words("span", "", c.Label))
}

func (c *check) onChange(_ app.Context, e app.Event) {
	c.OnChange(e.Get("target").Get("checked").Bool())
}

// picker is a file input that looks like a button.
type picker struct {
	app.Compo
	view.FilePicker
}

func (p *picker) Render() app.UI {
	control := app.Elem("input").Attr("type", "file").Attr("multiple", p.Multiple).On("change", p.onChange)
	if p.Hook != "" {
		control.Attr("data-"+p.Hook, "true")
	}
	return app.Elem("label").Class("picker button icon icon-open").Body(Words("span", "label", p.Label), control)
}

func (p *picker) onChange(_ app.Context, e app.Event) {
	if files := browser.Files(e.Get("target")); len(files) > 0 {
		p.OnPick(files)
	}
	e.Get("target").Set("value", "") // so that the same file can be picked again
}

func drawChoices(c view.Choices) app.UI {
	return app.Elem("fieldset").Body(Words("legend", "", c.Legend), Row(DrawAll(c.Checks)...))
}
