package widget

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/view"
)

// log is the list of turns. One handler serves all its lines.
type log struct {
	app.Compo
	Log func() view.Log // a function, so that go-app does not compare all the lines twice

	revealed int // the turn that was last scrolled to
	scrolled bool
}

func (l *log) Render() app.UI {
	content := l.Log()
	lines := make([]app.UI, len(content.Lines))
	for i, line := range content.Lines {
		lines[i] = &logLine{line: line, Distance: cmp.Compare(line.Turn, content.Current)}
	}
	element := app.Div().Class("log").Role("log").Attr("aria-label", "Events").
		Attr("aria-live", "off") // the message line has announced each turn
	if len(lines) > 0 {
		element.Class("scrolls").TabIndex(0)
	}
	return element.OnClick(l.onClick).Body(app.Div().Body(Draw(content.Earlier), app.Elem("ol").Body(lines...)))
}

func (l *log) onClick(_ app.Context, e app.Event) {
	if line := e.Get("target").Call("closest", "[data-line]"); line.Truthy() {
		turn, _ := strconv.Atoi(line.Get("dataset").Get("line").String()) // written by logLine
		l.Log().OnPick(turn)
	}
}

// OnUpdate follows a replay. In play the style sheet keeps the last line in view, which costs no layout.
func (l *log) OnUpdate(ctx app.Context) {
	content := l.Log()
	lookingBack := len(content.Lines) > 0 && content.Lines[len(content.Lines)-1].Turn > content.Current
	if content.Current != l.revealed && (lookingBack || l.scrolled) {
		ctx.Defer(l.revealCurrentLine)
	}
	l.revealed = content.Current
	l.scrolled = lookingBack
}

// revealCurrentLine scrolls the log, and nothing around it.
func (l *log) revealCurrentLine(app.Context) {
	element := l.JSValue()
	line := element.Call("querySelector", "[aria-current]")
	if !line.Truthy() {
		return
	}
	bottom := func(of app.Value) float64 { return of.Call("getBoundingClientRect").Get("bottom").Float() }
	offset := bottom(line) - bottom(element)
	height := element.Get("clientHeight").Float()
	if offset > 0 || offset < 24-height {
		element.Call("scrollBy", 0, offset+height/2)
	}
}

type logLine struct {
	app.Compo
	line     view.LogLine
	Distance int // -1 for a past turn, 0 for the one on the screen, 1 for a later one
}

// CompoID gives other text a new element; see [Words].
func (l *logLine) CompoID() string { return strconv.Itoa(l.line.Turn) + l.line.Story }

func (l *logLine) Render() app.UI {
	line := app.Elem("li").Attr("data-line", l.line.Turn).Text(l.line.Story + "\n")
	switch l.Distance {
	case 0:
		line.Attr("aria-current", "step")
	case 1:
		line.Class("later")
	}
	return line
}
