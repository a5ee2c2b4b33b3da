package driver

import "github.com/chromedp/cdproto/input"

// reach scrolls to the element and gives its middle, or null while something covers that.
const reach = `(element => {
	if (!element) return null;
	element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
	const box = element.getClientRects()[0];
	const point = {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	return element.contains(document.elementFromPoint(point.X, point.Y)) ? point : null;
})(` + shown + `)`

const frameCorner = `(frame => {
	const box = frame.getBoundingClientRect();
	return {X: box.x + frame.clientLeft, Y: box.y + frame.clientTop};
})(document.querySelector($0))`

// Point is a place in the window, in CSS pixels.
type Point struct{ X, Y float64 }

// Locate waits until an element can be pointed at, and returns its middle.
func (d *Document) Locate(selector string) Point {
	d.page.t.Helper()
	d.waitFor(selector+" to be shown and uncovered", reach, selector)
	point := Eval[Point](d, reach, selector)
	for frame := d; frame.parent != nil; frame = frame.parent {
		corner := Eval[Point](frame.parent, frameCorner, frame.owner)
		point = Point{point.X + corner.X, point.Y + corner.Y}
	}
	return point
}

// Hover moves the mouse over an element.
func (d *Document) Hover(selector string) {
	d.page.t.Helper()
	d.page.MoveTo(d.Locate(selector))
}

// Click moves the mouse over an element and clicks.
func (d *Document) Click(selector string) {
	d.page.t.Helper()
	point := d.Locate(selector)
	d.page.MoveTo(point)
	d.page.ClickAt(point)
}

// ClickSquare clicks a square of the game's table.
func (d *Document) ClickSquare(x, y int) {
	d.page.t.Helper()
	d.Click(Square(x, y))
}

// Drag presses the mouse on the first element, and moves it over the others before letting go.
func (d *Document) Drag(first string, others ...string) {
	d.page.t.Helper()
	point := d.Locate(first)
	d.page.MoveTo(point)
	d.page.leftButton(input.DispatchMouseEventTypeMousePressed, point)
	for _, selector := range others {
		point = d.Locate(selector)
		d.page.leftButton(input.DispatchMouseEventTypeMouseMoved, point)
	}
	d.page.leftButton(input.DispatchMouseEventTypeMouseReleased, point)
}

// Tap touches an element on a [Phone].
func (d *Document) Tap(selector string) {
	d.page.t.Helper()
	d.page.FingerDown(d.Locate(selector))
	d.page.FingerUp()
}

// TapSquare touches a square of the game's table.
func (d *Document) TapSquare(x, y int) {
	d.page.t.Helper()
	d.Tap(Square(x, y))
}

// MoveTo moves the mouse.
func (p *Page) MoveTo(point Point) {
	p.t.Helper()
	move := input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved, X: point.X, Y: point.Y}
	Call(p, input.DispatchMouseEvent, move)
}

// ClickAt presses and releases the left button.
func (p *Page) ClickAt(point Point) {
	p.t.Helper()
	p.leftButton(input.DispatchMouseEventTypeMousePressed, point)
	p.leftButton(input.DispatchMouseEventTypeMouseReleased, point)
}

// DoubleClick clicks an element twice in quick succession, whatever the first click does to it.
func (d *Document) DoubleClick(selector string) {
	d.page.t.Helper()
	point := d.Locate(selector)
	d.page.MoveTo(point)
	d.page.ClickAt(point)
	for _, event := range []input.DispatchMouseEventType{
		input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased,
	} {
		Call(d.page, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: event, X: point.X, Y: point.Y, Button: input.MouseButtonLeft, ClickCount: 2,
		})
	}
}

func (p *Page) leftButton(event input.DispatchMouseEventType, point Point) {
	p.t.Helper()
	params := input.DispatchMouseEventParams{
		Type: event, X: point.X, Y: point.Y, Button: input.MouseButtonLeft, ClickCount: 1,
	}
	if event != input.DispatchMouseEventTypeMouseReleased {
		params.Buttons = 1
	}
	Call(p, input.DispatchMouseEvent, params)
}
