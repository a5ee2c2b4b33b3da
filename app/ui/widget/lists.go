package widget

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

func drawFact(f view.Fact) app.UI {
	if f.Picture.Class != "" {
		return app.Span().Class(f.Class).Body(Sprite(f.Picture).Draw(), app.Span().Text(f.Name))
	}
	return app.Span().Attr("class", f.Class).Body(app.Text(f.Name+" "), app.B().Text(f.Value))
}

func drawStatusLine(s view.StatusLine) app.UI {
	line := app.P().Class("stats").Attr("data-stats", "true").Attr("style", fmt.Sprintf("--health-left:%d%%", s.Percent)).Text(s.Text)
	if s.Low {
		line.Class("low")
	}
	return line
}

func drawLegend(l view.Legend) app.UI {
	var entries []app.UI
	for _, entry := range l.Entries {
		words := app.Span().Text(entry.Text)
		if entry.Name != "" {
			words.Body(app.B().Text(entry.Name), app.Text(" "), app.Code().Text(entry.Picture.Symbol), app.Text(" "+entry.Text))
		}
		entries = append(entries, app.Li().Body(append([]app.UI{Sprite(entry.Picture).Draw(), words}, DrawAll(entry.Buttons)...)...))
	}
	return app.Ul().Class("legend", l.Class).Body(entries...)
}

func drawLessons(lessons view.Lessons) app.UI {
	var entries []app.UI
	for _, lesson := range lessons {
		var strip []app.UI
		for _, sprite := range lesson.Strip {
			strip = append(strip, Sprite(sprite).Draw())
		}
		entries = append(entries, app.Li().Body(Box("strip", strip...), Text("", lesson.Text)))
	}
	return app.Ol().Class("lessons").Body(entries...)
}

func drawKeys(keys view.KeyList) app.UI {
	var entries []app.UI
	for _, entry := range keys {
		var caps []app.UI
		for name := range strings.FieldsSeq(entry[0]) {
			caps = append(caps, app.Kbd().Text(strings.ReplaceAll(name, "_", " ")), app.Text(" "))
		}
		entries = append(entries, app.Dt().Body(caps...), app.Dd().Text(entry[1]))
	}
	return app.Dl().Class("keys").Body(entries...)
}

func drawTable(t view.Table) app.UI {
	var headings, rows []app.UI
	for _, heading := range t.Headings {
		headings = append(headings, app.Th().Scope("col").Text(heading))
	}
	for _, row := range t.Rows {
		var cells []app.UI
		for _, cell := range row {
			cells = append(cells, app.Td().Text(cell))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	return app.Table().Body(app.THead().Body(app.Tr().Body(headings...)), app.TBody().Body(rows...))
}
