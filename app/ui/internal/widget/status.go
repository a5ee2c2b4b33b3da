package widget

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

// statusLine is a line of numbers that explain themselves. One handler of each sort serves them all.
type statusLine struct {
	app.Compo
	Line func() view.StatusLine
}

func (s *statusLine) Render() app.UI {
	line := s.Line()
	var parts []app.UI
	for i, stat := range line.Stats {
		if i > 0 {
			parts = append(parts, app.Text(" "))
		}
		span := app.Elem("span").Attr("title", stat.About).Attr("data-stat", i)
		parts = append(parts, span.Body(Words("span", "", stat.Text)))
	}
	health := fmt.Sprintf("--health-left:%d%%", line.Percent)
	element := app.Elem("p").Class("stats").Attr("data-stats", "true").Attr("translate", "no").Attr("style", health)
	if line.Low {
		element.Class("low")
	}
	return element.On("click", s.onPoint).On("pointerover", s.onPoint).On("pointerleave", s.onPoint).Body(parts...)
}

func (s *statusLine) onPoint(_ app.Context, e app.Event) {
	index := -1
	if stat := e.Get("target").Call("closest", "[data-stat]"); stat.Truthy() {
		index, _ = strconv.Atoi(stat.Get("dataset").Get("stat").String()) // written by Render
	}
	if onPoint := s.Line().OnPoint; onPoint != nil {
		onPoint(index, e.Get("type").String() == "click")
	}
}
