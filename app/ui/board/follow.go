package board

import "robotworld/engine/grid"

// viewport is the square to keep in sight, and the size in pixels of the frame around the table.
type viewport struct {
	focus, frame grid.Point
}

// follow scrolls a board that is larger than its frame when the focus nears an
// edge. While the view stays the same, it leaves the scrolling to the player.
func (t *Table) follow() {
	if !t.Mounted() {
		return
	}
	frame := t.JSValue().Get("parentElement")
	now := viewport{t.shown.Focus, grid.Pt(frame.Get("clientWidth").Int(), frame.Get("clientHeight").Int())}
	if now == t.followed {
		return
	}
	t.followed = now
	scroll := func(position, extent string, visible, at, squares int) {
		whole := frame.Get(extent).Int()
		centre := (2*at + 1) * whole / (2 * squares)
		if offset := centre - frame.Get(position).Int(); whole > visible && (offset < visible/4 || offset > visible*3/4) {
			frame.Set(position, centre-visible/2)
		}
	}
	scroll("scrollLeft", "scrollWidth", now.frame.X, now.focus.X, t.shown.Squares.Width())
	scroll("scrollTop", "scrollHeight", now.frame.Y, now.focus.Y, t.shown.Squares.Height())
}
