package driver

import "github.com/chromedp/cdproto/input"

// FingerDown puts a finger on a [Phone].
func (p *Page) FingerDown(at Point) {
	p.t.Helper()
	p.touch(input.DispatchTouchEventTypeTouchStart, at)
}

// FingerMove slides that finger.
func (p *Page) FingerMove(to Point) {
	p.t.Helper()
	p.touch(input.DispatchTouchEventTypeTouchMove, to)
}

// FingerUp lifts it.
func (p *Page) FingerUp() {
	p.t.Helper()
	p.touch(input.DispatchTouchEventTypeTouchEnd)
}

// Stroke draws a finger from one element to another.
func (d *Document) Stroke(from, to string) {
	d.page.t.Helper()
	d.page.FingerDown(d.Locate(from))
	d.page.FingerMove(d.Locate(to))
	d.page.FingerUp()
}

func (p *Page) touch(event input.DispatchTouchEventType, points ...Point) {
	p.t.Helper()
	params := input.DispatchTouchEventParams{Type: event, TouchPoints: []*input.TouchPoint{}}
	for _, point := range points {
		params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: point.X, Y: point.Y})
	}
	Call(p, input.DispatchTouchEvent, params)
}
