package driver

import (
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
)

// shown is the first element that matches $0 and is rendered, so that a
// control's twin in a closed menu is passed over.
const shown = `[...document.querySelectorAll($0)].find(e => e.checkVisibility({visibilityProperty: true}))`

// Document is what a page, or a frame in it, shows.
type Document struct {
	page   *Page
	frame  cdp.FrameID
	parent *Document // nil at the top
	owner  string    // the selector of its iframe in parent
}

// Frame returns the document in an iframe, whatever its origin or sandbox.
func (d *Document) Frame(selector string) *Document {
	d.page.t.Helper()
	element := Call(d.page, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: d.element(selector)})
	frame := &Document{page: d.page, frame: element.Node.FrameID, parent: d, owner: selector}
	frame.Wait("location.href !== 'about:blank'")
	return frame
}

// WaitFor waits until an element that matches selector is shown.
func (d *Document) WaitFor(selector string) {
	d.page.t.Helper()
	d.waitFor(selector, shown, selector)
}

// WaitGone waits until no element that matches selector is shown.
func (d *Document) WaitGone(selector string) {
	d.page.t.Helper()
	d.waitFor("the end of "+selector, "!"+shown, selector)
}

// WaitText waits until some element that matches selector contains text.
func (d *Document) WaitText(selector, text string) {
	d.page.t.Helper()
	const says = "[...document.querySelectorAll($0)].some(e => e.textContent.includes($1))"
	d.waitFor(selector+" to say "+text, says, selector, text)
}

// Shows reports whether an element that matches selector is shown now.
func (d *Document) Shows(selector string) bool {
	d.page.t.Helper()
	return Eval[bool](d, "Boolean("+shown+")", selector)
}

// Count returns how many elements match selector now, shown or not.
func (d *Document) Count(selector string) int {
	d.page.t.Helper()
	return Eval[int](d, "document.querySelectorAll($0).length", selector)
}

// Text returns the text of the first element that matches selector.
func (d *Document) Text(selector string) string {
	d.page.t.Helper()
	d.waitPresent(selector)
	return Eval[string](d, "document.querySelector($0).textContent.trim()", selector)
}

// Value returns what the first field that matches selector holds.
func (d *Document) Value(selector string) string {
	d.page.t.Helper()
	d.waitPresent(selector)
	return Eval[string](d, "document.querySelector($0).value", selector)
}

// Attr returns an attribute of the first element that matches selector, or "" if it has none.
func (d *Document) Attr(selector, name string) string {
	d.page.t.Helper()
	d.waitPresent(selector)
	return Eval[string](d, "document.querySelector($0).getAttribute($1)", selector, name)
}

// Upload picks a file in the file input that matches selector.
func (d *Document) Upload(selector, file string) {
	d.page.t.Helper()
	choice := dom.SetFileInputFilesParams{ObjectID: d.element(selector), Files: []string{file}}
	Call(d.page, dom.SetFileInputFiles, choice)
}

func (d *Document) waitPresent(selector string) {
	d.page.t.Helper()
	d.waitFor(selector, "document.querySelector($0)", selector)
}

func (d *Document) element(selector string) runtime.RemoteObjectID {
	d.page.t.Helper()
	d.waitPresent(selector)
	element, err := d.send("document.querySelector($0)", []any{selector}, false)
	if err != nil {
		d.page.t.Fatalf("%s: %v", selector, err)
	}
	return element.ObjectID
}
