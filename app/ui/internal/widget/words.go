package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Words returns an element, such as a "p", with text in it. Use it for all text.
//
// A browser that translates the page puts nodes of its own in place of the
// text's, which go-app would go on changing unseen. So other text gets a new element.
func Words(tag, class, text string) app.UI { return &words{tag: tag, class: class, text: text} }

type words struct {
	app.Compo
	tag, class, text string
}

func (w *words) CompoID() string { return w.tag + " " + w.class + " " + w.text }

// Render lets a title in Arabic or Hebrew run in its own direction.
func (w *words) Render() app.UI {
	return app.Elem(w.tag).Attr("class", w.class).Attr("dir", "auto").Text(w.text)
}
