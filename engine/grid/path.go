package grid

import "slices"

// Area is a rectangle of squares. Every [Grid] is one.
type Area interface {
	Width() int
	Height() int
}

// Distances holds, for each square, the fewest steps along rows and columns to
// the nearest of some sources. One of them can guide any number of walkers.
type Distances struct {
	plusOne Grid[int32] // so that the zero value means "not reached"
}

// Flood measures outward from the sources, over open squares, for at most limit
// steps. The sources themselves need not be open.
func Flood(area Area, sources []Point, limit int, open func(Point) bool) Distances {
	if len(sources) == 0 {
		return Distances{}
	}
	d := Distances{New[int32](area.Width(), area.Height())}
	d.spread(sources, limit, open)
	return d
}

// spread is a breadth-first search, one ring of squares at a time.
func (d Distances) spread(sources []Point, limit int, open func(Point) bool) {
	for _, p := range sources {
		d.plusOne.Set(p, 1)
	}
	squares := d.plusOne.squares
	width := d.plusOne.width // the hottest loop of a round
	ring := slices.Clone(sources)
	next := []Point(nil)
	for steps := 1; steps <= limit && len(ring) > 0; steps++ {
		for _, p := range ring {
			for _, q := range p.Neighbours() {
				if d.plusOne.Contains(q) && squares[q.Y*width+q.X] == 0 && open(q) {
					squares[q.Y*width+q.X] = int32(steps + 1)
					next = append(next, q)
				}
			}
		}
		ring, next = next, ring[:0]
	}
}

// At returns the steps from p to the nearest source, and whether p was reached.
func (d Distances) At(p Point) (steps int, reached bool) {
	if !d.plusOne.Contains(p) {
		return -1, false
	}
	steps = int(d.plusOne.squares[p.Y*d.plusOne.width+p.X]) - 1
	return steps, steps >= 0
}

// Closer reports whether q was reached in fewer steps than p.
func (d Distances) Closer(q, p Point) bool {
	fromQ, reached := d.At(q)
	fromP, _ := d.At(p)
	return reached && fromQ < fromP
}

// Route returns a shortest walk over open squares to the nearest goal, without
// its start, or nil if there is none. A goal need not be open, and the start is
// never one.
func Route(area Area, start Point, open, goal func(Point) bool) []Point {
	end := start
	d := Flood(area, []Point{start}, area.Width()*area.Height(), func(p Point) bool {
		if end != start {
			return false // found: let the flood dry up
		}
		if goal(p) {
			end = p
			return true
		}
		return open(p)
	})
	var route []Point
	for p := end; p != start; {
		route = append(route, p)
		around := p.Neighbours()
		p = around[slices.IndexFunc(around[:], func(q Point) bool { return d.Closer(q, p) })]
	}
	slices.Reverse(route)
	return route
}

// Neighbours returns the four squares beside p, in reading order.
func (p Point) Neighbours() [4]Point {
	return [...]Point{{p.X, p.Y - 1}, {p.X - 1, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y + 1}}
}
