package rabbit

import (
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

type Mind struct{}

func (Mind) Decide(s rogue.Situation) rogue.Intent {
	if s.StandsOn(rogue.Carrot) {
		return rogue.Intent{Action: rogue.Wait, Why: "it has a carrot to finish"}
	}
	var carrots []carrot
	for _, found := range s.Smells(rogue.Carrot) {
		open := func(p grid.Point) bool { return p == s.Position() || s.Free(p) }
		walk := grid.Flood(s, []grid.Point{found.At}, rogue.Rabbit.HP+1, open)
		carrots = append(carrots, carrot{found.At, found.HP(), walk})
	}
	first, food := bestRoute(s.Position(), s.Self().HP(), carrots)
	if food == 0 {
		return rogue.Intent{Action: rogue.Wait, Why: "it can reach no carrot"}
	}
	for _, d := range grid.Cardinals() {
		if next := s.Position().Step(d); s.Free(next) && first.walk.Closer(next, s.Position()) {
			return rogue.Intent{Action: rogue.Walk(d), Why: "the most food lies that way"}
		}
	}
	return rogue.Intent{Action: rogue.Wait, Why: "its way is blocked"}
}

type carrot struct {
	at   grid.Point
	food int
	walk grid.Distances
}

// bestRoute tries every order of the carrots. It returns the first carrot of the
// route with the most food, and that food.
func bestRoute(from grid.Point, hp int, carrots []carrot) (first carrot, most int) {
	for i, c := range carrots {
		steps, reached := c.walk.At(from)
		if !reached || steps > hp+1 { // it eats before it starves, so it may arrive at -1
			continue
		}
		rest := slices.Delete(slices.Clone(carrots), i, i+1)
		_, later := bestRoute(c.at, min(hp-steps+c.food, rogue.Rabbit.HP), rest)
		if c.food+later > most {
			first, most = c, c.food+later
		}
		if most == len(carrots)*rogue.Carrot.HP {
			break // no route has more
		}
	}
	return first, most
}
