package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/markup"
	"robotworld/app/view"
)

// rowsInGroup is how many rows share a tbody. The style sheet lets the browser skip groups that are far out of sight.
const rowsInGroup = 50

// roster writes its table as HTML. As go-app elements, each row would keep some 13 kB of memory.
type roster struct {
	app.Compo
	Roster *view.Roster
}

func (r *roster) Render() app.UI {
	return app.Elem("table").Class("roster").On("input", r.onInput).On("change", r.onInput)
}

// onInput serves all the inputs. It leaves them in their places, so that typing goes on.
func (r *roster) onInput(_ app.Context, e app.Event) {
	input := e.Get("target")
	line := input.Call("closest", "tr")
	row := line.Get("rowIndex").Int() - 1 // less the headings
	before := r.Roster.Row(row)
	added := e.Get("data")
	r.Roster.OnInput(view.Typed{
		Row: row, Hook: before.Cells[input.Get("parentNode").Get("cellIndex").Int()].Hook,
		Value: input.Get("value").String(), ByKey: added.IsNull() || added.Truthy() && len(added.String()) == 1,
	})
	redraw(line, before, r.Roster.Row(row))
}

func redraw(line app.Value, before, after view.RosterRow) {
	for name := range before.Hooks {
		if _, stays := after.Hooks[name]; !stays {
			line.Call("removeAttribute", "data-"+name)
		}
	}
	for name, value := range after.Hooks {
		line.Call("setAttribute", "data-"+name, value)
	}
	for i, cell := range after.Cells {
		switch element := line.Get("cells").Index(i); {
		case cell == before.Cells[i]:
		case cell.Hook != "":
			element.Get("firstChild").Call("setAttribute", "aria-invalid", cell.Detail != "")
			element.Get("lastChild").Set("textContent", cell.Detail)
		default:
			var text strings.Builder
			writeCell(&text, "td", cell)
			element.Set("outerHTML", text.String())
		}
	}
}

func (r *roster) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	r.write()
}

func (r *roster) OnUpdate(app.Context) { r.write() }

func (r *roster) write() {
	var text strings.Builder
	text.WriteString("<thead><tr>")
	for _, heading := range r.Roster.Headings {
		writeCell(&text, "th", heading)
	}
	table := r.JSValue()
	table.Set("innerHTML", text.String())
	for first := 0; first < r.Roster.Len; first += rowsInGroup {
		text.Reset()
		text.WriteString("<tbody>")
		for i := first; i < min(first+rowsInGroup, r.Roster.Len); i++ {
			writeRow(&text, r.Roster.Row(i))
		}
		table.Call("insertAdjacentHTML", "beforeend", text.String())
	}
}

func writeRow(text *strings.Builder, row view.RosterRow) {
	text.WriteString("<tr")
	for name, value := range row.Hooks {
		writeAttribute(text, "data-"+name, value)
	}
	text.WriteString(">")
	for _, cell := range row.Cells {
		writeCell(text, "td", cell)
	}
}

func writeCell(text *strings.Builder, tag string, cell view.Cell) {
	text.WriteString("<" + tag)
	writeAttribute(text, "class", cell.Class)
	if cell.Column != "" {
		writeAttribute(text, "data-heading", cell.Column)
	}
	text.WriteString(">")
	words := markup.Escape(cell.Text)
	switch {
	case cell.Hook != "":
		writeInput(text, cell)
	case cell.Address == "":
		text.WriteString(words)
	default:
		text.WriteString("<a")
		writeAttribute(text, "href", cell.Address)
		if !strings.HasPrefix(cell.Address, "#") {
			text.WriteString(` target="_blank" rel="noopener"`)
		}
		text.WriteString(">" + words + "</a>")
	}
	if cell.Detail != "" && cell.Hook == "" {
		text.WriteString(" <small>" + markup.Escape(cell.Detail) + "</small>")
	}
	text.WriteString("</" + tag + ">")
}

func writeInput(text *strings.Builder, cell view.Cell) {
	text.WriteString(`<input autocomplete="off" dir="auto"`)
	writeAttribute(text, "data-"+cell.Hook, "true")
	writeAttribute(text, "aria-label", cell.Label)
	writeAttribute(text, "placeholder", cell.Example)
	writeAttribute(text, "value", cell.Text)
	if cell.Numeric {
		writeAttribute(text, "inputmode", "decimal")
	}
	text.WriteString(`><small aria-live="polite">` + markup.Escape(cell.Detail) + "</small>")
}

func writeAttribute(text *strings.Builder, name, value string) {
	text.WriteString(" " + name + `="` + markup.Escape(value) + `"`)
}
