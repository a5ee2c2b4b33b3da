package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

func drawFact(f view.Fact) app.UI {
	var parts []app.UI
	if f.Picture.Class != "" {
		parts = append(parts, drawSprite(f.Picture))
	}
	parts = append(parts, Words("span", "", f.Name+" "), Words("b", "", f.Value))
	return app.Span().Attr("class", f.Class).Body(parts...)
}

func drawLegend(l view.Legend) app.UI {
	var entries []app.UI
	for _, entry := range l.Entries {
		about := Words("span", "", entry.Text)
		if entry.Name != "" {
			symbol := Words("code", "", entry.Picture.Symbol)
			about = app.Span().Body(Words("b", "", entry.Name), app.Text(" "), symbol, app.Text(" "), about)
		}
		parts := append([]app.UI{drawSprite(entry.Picture), about}, DrawAll(entry.Buttons)...)
		entries = append(entries, app.Li().Body(parts...))
	}
	return app.Ul().Class("legend", l.Class).Body(entries...)
}

func drawLessons(lessons view.Lessons) app.UI {
	var entries []app.UI
	for _, lesson := range lessons {
		var strip []app.UI
		for _, sprite := range lesson.Strip {
			strip = append(strip, drawSprite(sprite))
		}
		entries = append(entries, app.Li().Body(Box("strip", strip...), Text(lesson.Text)))
	}
	return app.Ol().Class("lessons").Body(entries...)
}

func drawKeys(keys view.KeyList) app.UI {
	var entries []app.UI
	for _, entry := range keys {
		var caps []app.UI
		for name := range strings.FieldsSeq(entry[0]) {
			caps = append(caps, Words("kbd", "", strings.ReplaceAll(name, "_", " ")), app.Text(" "))
		}
		entries = append(entries, app.Dt().Body(caps...), Words("dd", "", entry[1]))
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
			cells = append(cells, Words("td", "", cell))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	return app.Table().Body(app.THead().Body(app.Tr().Body(headings...)), app.TBody().Body(rows...))
}
