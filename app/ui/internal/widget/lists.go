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
	return app.Elem("span").Attr("class", f.Class).Body(parts...)
}

func drawLegend(l view.Legend) app.UI {
	var entries []app.UI
	for _, entry := range l.Entries {
		about := Words("span", "", entry.Text)
		if entry.Name != "" {
			symbol := Words("code", "", entry.Picture.Symbol)
			about = app.Elem("span").Body(Words("b", "", entry.Name), app.Text(" "), symbol, app.Text(" "), about)
		}
		parts := append([]app.UI{drawSprite(entry.Picture), about}, DrawAll(entry.Buttons)...)
		entries = append(entries, app.Elem("li").Body(parts...))
	}
	return app.Elem("ul").Class("legend", l.Class).Body(entries...)
}

func drawLessons(lessons view.Lessons) app.UI {
	var entries []app.UI
	for _, lesson := range lessons {
		var strip []app.UI
		for _, sprite := range lesson.Strip {
			strip = append(strip, drawSprite(sprite))
		}
		entries = append(entries, app.Elem("li").Body(Box("strip", strip...), Text(lesson.Text)))
	}
	return app.Elem("ol").Class("lessons").Body(entries...)
}

func drawKeys(keys view.KeyList) app.UI {
	var entries []app.UI
	for _, entry := range keys {
		var caps []app.UI
		for name := range strings.FieldsSeq(entry[0]) {
			caps = append(caps, Words("kbd", "", strings.ReplaceAll(name, "_", " ")), app.Text(" "))
		}
		entries = append(entries, app.Elem("dt").Body(caps...), Words("dd", "", entry[1]))
	}
	return app.Elem("dl").Class("keys").Body(entries...)
}

func drawTable(t view.Table) app.UI {
	var headings, rows []app.UI
	for _, heading := range t.Headings {
		headings = append(headings, app.Elem("th").Attr("scope", "col").Text(heading))
	}
	for _, row := range t.Rows {
		var cells []app.UI
		for _, cell := range row {
			cells = append(cells, Words("td", "", cell))
		}
		rows = append(rows, app.Elem("tr").Body(cells...))
	}
	head := app.Elem("thead").Body(app.Elem("tr").Body(headings...))
	return app.Elem("table").Body(head, app.Elem("tbody").Body(rows...))
}
