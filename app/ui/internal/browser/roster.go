package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/markup"
	"robotworld/app/view"
)

// rowsInGroup is how many rows share a tbody. The style sheet lets the browser skip groups that are far out of sight.
const rowsInGroup = 50

// DrawRoster implements [view.Rosters].
func (*Tab) DrawRoster(part *view.Roster) view.Part {
	return view.Widget{New: func() any { return &roster{Roster: part, Changes: len(part.Changed)} }}
}

// roster writes its table as HTML. As go-app elements, each row would keep some 13 kB of memory.
type roster struct {
	app.Compo
	Roster  *view.Roster
	Changes int // how long [view.Roster.Changed] is

	written *view.Roster
	redrawn int // how many of its changes show
}

func (r *roster) Render() app.UI {
	return app.Elem("table").Class("roster").On("input", r.onInput).On("change", r.onInput).On("click", r.onClick)
}

// rowIndex counts the rows above a line, less the headings.
func rowIndex(line app.Value) int { return line.Get("rowIndex").Int() - 1 }

func (r *roster) onClick(_ app.Context, e app.Event) {
	if button := e.Get("target").Call("closest", "button"); button.Truthy() {
		cell := button.Get("parentNode")
		r.Roster.OnPress(rowIndex(cell.Get("parentNode")), cell.Get("cellIndex").Int())
	}
}

// onInput serves all the inputs. It leaves them in their places, so that typing goes on.
func (r *roster) onInput(_ app.Context, e app.Event) {
	input := e.Get("target")
	line := input.Call("closest", "tr")
	row := rowIndex(line)
	added := e.Get("data")
	r.Roster.OnInput(view.Typed{
		Row: row, Hook: r.Roster.Row(row).Cells[input.Get("parentNode").Get("cellIndex").Int()].Hook,
		Value: input.Get("value").String(), ByKey: added.IsNull() || added.Truthy() && len(added.String()) == 1,
	})
	redraw(line, r.Roster.Row(row))
}

// redraw leaves alone the cells that are the same, and the input that is being typed in.
func redraw(line app.Value, row view.RosterRow) {
	var text strings.Builder
	writeRow(&text, row)
	if !line.Call("hasChildNodes").Bool() {
		line.Set("outerHTML", text.String())
		return
	}
	document := line.Get("ownerDocument")
	group := document.Call("createElement", "tbody")
	group.Set("innerHTML", text.String())
	for line.Call("hasAttributes").Bool() {
		line.Call("removeAttributeNode", line.Get("attributes").Index(0))
	}
	for name, value := range row.Hooks {
		line.Call("setAttribute", "data-"+name, value)
	}
	for i, cell := range row.Cells {
		element := line.Get("cells").Index(i)
		if cell.Hook != "" {
			input := element.Get("firstChild")
			input.Call("setAttribute", "aria-invalid", cell.Detail != "")
			element.Get("lastChild").Set("textContent", cell.Detail)
			if cell.Detail == "" && !input.Equal(document.Get("activeElement")) {
				input.Set("value", cell.Text)
			}
		} else if next := group.Get("firstChild").Get("cells").Index(i); !element.Call("isEqualNode", next).Bool() {
			element.Set("outerHTML", next.Get("outerHTML"))
		}
	}
}

func (r *roster) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	r.write()
}

func (r *roster) OnUpdate(app.Context) {
	if r.Roster != r.written {
		r.write()
	}
	for ; r.redrawn < len(r.Roster.Changed); r.redrawn++ {
		row := r.Roster.Changed[r.redrawn]
		redraw(r.JSValue().Get("rows").Index(row+1), r.Roster.Row(row))
	}
}

func (r *roster) write() {
	r.written = r.Roster
	r.redrawn = len(r.Roster.Changed)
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
	case cell.Action != "":
		text.WriteString("<button")
		writeAttribute(text, "data-action", cell.Action)
		text.WriteString(">" + words + "</button>")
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
