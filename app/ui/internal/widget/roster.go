package widget

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

// rowsInGroup is how many rows share a tbody. The style sheet lets the browser skip groups that are far out of sight.
const rowsInGroup = 50

// roster writes its table as HTML. As go-app elements, each row would keep some 13 kB of memory.
type roster struct {
	app.Compo
	Roster *view.Roster
}

func (r *roster) Render() app.UI { return app.Table().Class("roster") }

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
	text.WriteString(">")
	words := html.EscapeString(cell.Text)
	if cell.Address == "" {
		text.WriteString(words)
	} else {
		text.WriteString("<a")
		writeAttribute(text, "href", cell.Address)
		if !strings.HasPrefix(cell.Address, "#") {
			text.WriteString(` target="_blank" rel="noopener"`)
		}
		text.WriteString(">" + words + "</a>")
	}
	if cell.Detail != "" {
		text.WriteString(" <small>" + html.EscapeString(cell.Detail) + "</small>")
	}
	text.WriteString("</" + tag + ">")
}

func writeAttribute(text *strings.Builder, name, value string) {
	text.WriteString(" " + name + `="` + html.EscapeString(value) + `"`)
}
