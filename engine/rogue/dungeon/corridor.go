package dungeon

import (
	"slices"

	"robotworld/engine/grid"
)

// corridor may be dug from a plot to the one right of it or below it.
type corridor struct {
	from, to int
	heading  grid.Direction
}

// digCorridors joins all rooms in a random tree, then closes one loop so that
// there is a way round some danger.
func (d *digger) digCorridors() {
	var joined [plots]bool
	joined[d.dice.Roll(plots)] = true
	corridors := allCorridors()
	for dug := 0; dug < plots; {
		i := d.dice.Roll(len(corridors))
		c := corridors[i]
		if treeDone := dug == plots-1; treeDone || joined[c.from] != joined[c.to] {
			d.digCorridor(c)
			joined[c.from] = true
			joined[c.to] = true
			corridors = slices.Delete(corridors, i, i+1)
			dug++
		}
	}
}

func allCorridors() (corridors []corridor) {
	for plot := range plots {
		if (plot+1)%columns != 0 {
			corridors = append(corridors, corridor{plot, plot + 1, grid.Right})
		}
		if plot+columns < plots {
			corridors = append(corridors, corridor{plot, plot + columns, grid.Down})
		}
	}
	return corridors
}

func (d *digger) digCorridor(c corridor) {
	start, border := d.edgeOf(d.Rooms[c.from], c.heading), plotCorner(c.to)
	if c.heading == grid.Right {
		end := d.edgeOf(d.Rooms[c.to], grid.Left)
		d.tunnel(start, grid.Pt(border.X, start.Y), grid.Pt(border.X, end.Y), end)
	} else {
		end := d.edgeOf(d.Rooms[c.to], grid.Up)
		d.tunnel(start, grid.Pt(start.X, border.Y), grid.Pt(end.X, border.Y), end)
	}
}

// tunnel digs from p through each of the corners, which share a row or column in turn.
func (d *digger) tunnel(p grid.Point, corners ...grid.Point) {
	d.Tiles.Set(p, Floor)
	for _, corner := range corners {
		for p != corner {
			p = p.Step(p.Toward(corner))
			d.Tiles.Set(p, Floor)
		}
	}
}
