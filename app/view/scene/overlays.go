package scene

import "robotworld/engine/grid"

// overlays holds the overlays of the few squares that have one. A map would be too slow for a crowded board.
type overlays struct {
	list    []*placedOverlay
	numbers grid.Grid[int32] // of each square's overlay in the list, from 1; 0 for none
}

type placedOverlay struct {
	Overlay
	at grid.Point
}

// of returns a square's overlay, to read.
func (o *overlays) of(at grid.Point) Overlay {
	if !o.numbers.Contains(at) || o.numbers.At(at) == 0 {
		return Overlay{}
	}
	return o.list[o.numbers.At(at)-1].Overlay
}

// edit returns a square's overlay, to change. Off the board a change has no effect.
func (o *overlays) edit(at grid.Point) *Overlay {
	if !o.numbers.Contains(at) {
		return &Overlay{}
	}
	if o.numbers.At(at) == 0 {
		o.list = append(o.list, &placedOverlay{at: at})
		o.numbers.Set(at, int32(len(o.list)))
	}
	return &o.list[o.numbers.At(at)-1].Overlay
}
