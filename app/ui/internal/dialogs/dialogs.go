// Package dialogs shows a [view.Dialog] in the browser's own dialog element.
package dialogs

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/ui/internal/browser"
	"robotworld/app/ui/internal/widget"
	"robotworld/app/view"
)

// Element is the page's one dialog element.
type Element struct {
	// Close closes the top dialog.
	Close func()

	open *view.Dialog // the one that the browser has been told to show
}

// Draw returns the element with a dialog in it, or empty for nil.
func (e *Element) Draw(dialog *view.Dialog) app.UI {
	element := app.Elem("dialog").On("close", e.onClose).OnMouseDown(e.onBackdrop)
	if dialog == nil {
		return element
	}
	return element.Attr("class", dialog.Class).Attr("aria-labelledby", "dialog-title").
		Body(&sheet{ID: fmt.Sprintf("%p", dialog), Dialog: func() *view.Dialog { return dialog }, Close: e.Close})
}

// Show has the browser open or close the element, once it is drawn. It reports whether a dialog has closed.
func (e *Element) Show(dialog *view.Dialog) (closed bool) {
	if dialog == e.open {
		return false
	}
	element := browser.Find("dialog")
	element.Call("close")
	e.open = dialog
	switch {
	case dialog == nil:
	case dialog.Modeless:
		element.Call("show")
	default:
		element.Call("showModal")
	}
	return dialog == nil
}

// onClose notices that the browser has closed the element, as it does for Escape.
// The event comes late, when the next dialog may be open already.
func (e *Element) onClose(_ app.Context, event app.Event) {
	if e.open != nil && !event.Get("target").Get("open").Bool() {
		e.Close()
	}
}

// onBackdrop relies on the sheet covering the dialog, which is hit only around it.
func (e *Element) onBackdrop(_ app.Context, event app.Event) {
	if !isDialog(event.Get("target")) {
		return
	}
	event.PreventDefault()
	if event.Get("detail").Int() <= 1 { // not the second half of the double click that opened it
		e.Close()
	}
}

func isDialog(element app.Value) bool { return element.Get("tagName").String() == "DIALOG" }

// sheet keeps one dialog from inheriting the elements of another.
type sheet struct {
	app.Compo
	ID     string
	Dialog func() *view.Dialog
	Close  func()
}

func (s *sheet) CompoID() string { return s.ID }

func (s *sheet) Render() app.UI {
	return widget.Box("sheet",
		app.Elem("h2").ID("dialog-title").Text(s.Dialog().Title),
		widget.Box("content", widget.DrawAll(s.Dialog().Body())...),
		widget.Draw(view.IconButton("close", "close", "Close", s.Close)))
}
