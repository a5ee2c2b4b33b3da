package widget

import (
	"fmt"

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
		parts = append(parts, app.Span().Attr("title", stat.About).Body(Words("span", "", stat.Text)))
	}
	element := app.P().Class("stats").Attr("data-stats", "true").Attr("translate", "no").Attr("style", fmt.Sprintf("--health-left:%d%%", line.Percent))
	if line.Low {
		element.Class("low")
	}
	return element.On("click", s.onPoint).On("pointerover", s.onPoint).On("pointerleave", s.onPoint).Body(parts...)
}

func (s *statusLine) onPoint(_ app.Context, e app.Event) {
	about := ""
	if stat := e.Get("target").Call("closest", "[title]"); stat.Truthy() {
		about = stat.Get("title").String()
	}
	if onPoint := s.Line().OnPoint; onPoint != nil {
		onPoint(about, about != "" && e.Get("type").String() == "click")
	}
}
