package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/ui/internal/browser"
	"robotworld/app/view"
)

// Draw returns the elements for a part.
func Draw(part view.Part) app.UI {
	switch part := part.(type) {
	case view.Text:
		return drawText(part)
	case view.Heading:
		return Words("h3", "", string(part))
	case view.Box:
		return drawBox(part)
	case *view.Fixed:
		return &fixed{Part: part}
	case view.Panel:
		return drawPanel(part)
	case view.Command:
		return &button{Command: func() view.Command { return part }}
	case view.Field:
		return &field{Field: part}
	case view.Check:
		return &check{Check: part}
	case view.Choices:
		return drawChoices(part)
	case view.FilePicker:
		return &picker{FilePicker: part}
	case view.Anchor:
		return drawAnchor(part)
	case view.Progress:
		return drawProgress(part)
	case view.ScrollMark:
		return &scrollMark{Number: int(part)}
	case view.Fact:
		return drawFact(part)
	case view.StatusLine:
		return &statusLine{Line: func() view.StatusLine { return part }}
	case view.Legend:
		return &legend{Legend: part}
	case view.Lessons:
		return &lessons{Lessons: part}
	case view.KeyList:
		return drawKeys(part)
	case view.Log:
		return &log{Log: func() view.Log { return part }}
	case view.Tally:
		return drawTally(part)
	case view.Widget:
		return part.New().(app.UI)
	case *view.BoardPicture:
		return &boardPicture{Part: part}
	case view.Element:
		return drawElement(part)
	case view.Board:
		return drawBoard(part)
	case view.Preview:
		return &preview{Address: part.Address}
	}
	return app.Div() // go-app matches elements by position, so an empty place needs one too
}

// DrawAll draws each part.
func DrawAll[P view.Part](parts []P) []app.UI {
	elements := make([]app.UI, len(parts))
	for i, part := range parts {
		elements[i] = Draw(part)
	}
	return elements
}

func drawText(t view.Text) app.UI {
	if !t.Live {
		return Words("p", t.Class, t.Text)
	}
	// The region must stay, for its changes to be spoken.
	region := app.Elem("p").Attr("class", t.Class).Attr("aria-live", "polite")
	if t.Text == "" {
		return region
	}
	return region.Body(Words("span", "", t.Text))
}

func drawBox(b view.Box) app.UI {
	box := app.Div().Attr("class", b.Class).Body(DrawAll(b.Parts)...)
	for name, value := range b.Hooks {
		box.Attr("data-"+name, value)
	}
	if b.Label != "" {
		box.Role("group").Attr("aria-label", b.Label)
	}
	return box
}

func drawPanel(p view.Panel) app.UI {
	panel := app.Elem("section").Class(p.Class).Attr("aria-label", p.Label)
	parts := DrawAll(p.Parts)
	if p.Scrolls {
		panel.Class("scrolls").TabIndex(0)
	}
	if p.Title != "" {
		parts = append([]app.UI{Words("h2", "", p.Title)}, parts...)
	}
	return panel.Body(parts...)
}

// drawSprite is hidden from screen readers, since words beside it name the piece.
func drawSprite(s view.Sprite) app.UI {
	return app.Elem("span").Class("sprite", s.Class).Attr("data-symbol", s.Symbol).Attr("aria-hidden", "true")
}

func drawAnchor(a view.Anchor) app.UI {
	anchor := app.Elem("a").Attr("href", a.Address).Attr("data-action", a.Action)
	if a.Download {
		anchor.Attr("download", a.Address)
	} else {
		anchor.Attr("target", "_blank").Attr("rel", "noopener")
	}
	if a.Icon == "" {
		return anchor.Body(Words("span", "", a.Label))
	}
	return anchor.Class("button", "icon", "icon-"+a.Icon).Attr("title", a.Label).Body(Words("span", "label", a.Label))
}

func drawProgress(p view.Progress) app.UI {
	bar := app.Elem("progress").Attr("max", max(1, p.Total)).Attr("value", p.Done)
	return Box("progress",
		app.Elem("label").Body(Words("span", "", p.Label), bar),
		Draw(p.Cancel))
}

// fixed is a component so that go-app passes over it while its part is the same.
type fixed struct {
	app.Compo
	Part *view.Fixed
}

func (f *fixed) Render() app.UI { return drawBox(f.Part.Box) }

// scrollMark is updated only when its number changes.
type scrollMark struct {
	app.Compo
	Number int
}

func (m *scrollMark) Render() app.UI { return Box("scroll-mark") }

func (m *scrollMark) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { m.JSValue().Call("scrollIntoView") })
}

// preview is a live frame of what students will see.
type preview struct {
	app.Compo
	Address string

	first string
}

func (v *preview) OnInit() { v.first = v.Address }

// OnUpdate leaves src alone, since each change of that adds to the history.
func (v *preview) OnUpdate(app.Context) { browser.Navigate(v.JSValue(), v.Address) }

func (v *preview) Render() app.UI {
	return app.Elem("iframe").Class("preview").Attr("title", "Preview").Attr("src", v.first)
}
