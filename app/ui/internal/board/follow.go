package board

import (
	"fmt"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"robotworld/app/internal/markup"
	"robotworld/app/ui/internal/browser"
	"robotworld/engine/grid"
)

// viewport is the square to keep in sight, and the sizes in pixels of the frame and of what scrolls in it.
type viewport struct {
	focus, frame, whole grid.Point
}

func (t *Table) frame() app.Value { return t.JSValue().Get("parentElement") }

// follow scrolls a board that is larger than its frame when the focus nears an
// edge. While the viewport stays the same, it leaves the scrolling to the player.
func (t *Table) follow() {
	if !t.Mounted() {
		return
	}
	frame := t.frame()
	size := func(width, height string) grid.Point { return grid.Pt(frame.Get(width).Int(), frame.Get(height).Int()) }
	now := viewport{t.shown.Focus, size("clientWidth", "clientHeight"), size("scrollWidth", "scrollHeight")}
	scroll := func(position string, visible, whole, at, squares int) {
		centre := (2*at + 1) * whole / (2 * squares)
		offset := centre - frame.Get(position).Int()
		nearEdge := offset < visible/3 || offset > visible*2/3
		if whole > visible && nearEdge {
			frame.Set(position, centre-visible/2)
		}
	}
	if now != t.followed {
		t.followed = now
		scroll("scrollLeft", now.frame.X, now.whole.X, now.focus.X, t.shown.Squares.Width())
		scroll("scrollTop", now.frame.Y, now.whole.Y, now.focus.Y, t.shown.Squares.Height())
	}
	t.markEdges()
}

// markEdges draws the threats that are out of view in the element that lies over the frame.
func (t *Table) markEdges() {
	marks := ""
	t.inView = nil
	if t.followed.whole != t.followed.frame {
		marks = t.edgeMarks()
	}
	if t.edgesKnown && marks == t.edges {
		return
	}
	t.edges = marks
	t.edgesKnown = true
	if overlay := browser.Find(".edges"); overlay.Truthy() {
		overlay.Set("innerHTML", marks)
	}
}

func (t *Table) edgeMarks() string {
	origin := t.JSValue().Call("querySelector", "td").Call("getBoundingClientRect")
	frame := t.frame().Call("getBoundingClientRect")
	cell := origin.Get("width").Float()
	across := axis{origin.Get("left").Float() - frame.Get("left").Float(), cell, float64(t.followed.frame.X)}
	down := axis{origin.Get("top").Float() - frame.Get("top").Float(), cell, float64(t.followed.frame.Y)}
	var marks strings.Builder
	t.inView = &area{grid.Pt(across.first(), down.first()), grid.Pt(across.last(), down.last())}
	for _, mark := range t.shown.EdgeMarks(t.inView.first, t.inView.last) {
		step := grid.Point{}.Step(mark.Toward)
		left := across.place(mark.At.X, step.X)
		top := down.place(mark.At.Y, step.Y)
		fmt.Fprintf(&marks, `<i class="sprite %s toward-%s" style="left:%dpx;top:%dpx"></i>`,
			markup.Escape(mark.Class), mark.Toward.Digit(), left, top)
	}
	return marks.String()
}

// axis is one direction of the view, in pixels: where the first square begins, its size, and the view's length.
type axis struct{ start, cell, length float64 }

// first and last are the outermost squares whose middles are in view.
func (a axis) first() int { return int(math.Ceil(-a.start/a.cell - 0.5)) }
func (a axis) last() int  { return int(math.Floor((a.length-a.start)/a.cell - 0.5)) }

// place returns the middle of a square, or the very edge for a mark that points out of the view.
func (a axis) place(square, outward int) int {
	const inset = 12
	middle := a.start + (float64(square)+0.5)*a.cell + float64(outward)*a.length
	return int(max(inset, min(a.length-inset, middle)))
}
