package widget

import (
	"strconv"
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

// legend is a component so that go-app passes over it while its entries are the same.
type legend struct {
	app.Compo
	view.Legend
}

func (l *legend) Render() app.UI {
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

// lessons is a component for the same reason.
type lessons struct {
	app.Compo
	view.Lessons
}

func (l *lessons) Render() app.UI {
	var entries []app.UI
	for _, lesson := range l.Lessons {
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

func drawTally(t view.Tally) app.UI {
	var rows []app.UI
	for _, row := range t.Rows {
		rows = append(rows, drawTallyRow(row.Name, row.Number))
	}
	parts := []app.UI{app.Elem("tbody").Body(rows...)}
	if t.Sum != "" {
		parts = append(parts, app.Elem("tfoot").Body(drawTallyRow(t.Sum, t.Total())))
	}
	return app.Elem("table").Class("tally").Attr("aria-label", t.Label).Body(parts...)
}

func drawTallyRow(name string, number int) app.UI {
	heading := app.Elem("th").Attr("scope", "row").Body(Words("span", "", name))
	return app.Elem("tr").Body(heading, app.Elem("td").Body(Words("span", "", strconv.Itoa(number))))
}
