package creatures

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue"
)

// withCarrotsMoved moves each carrot to a square beside it, or leaves it.
func (f field) withCarrotsMoved(dice *engine.Dice) field {
	moved := field{f.Clone()}
	for _, from := range f.find(rogue.Carrot) {
		to := from.Add(grid.Pt(dice.Roll(3)-1, dice.Roll(3)-1))
		if moved.Contains(to) && moved.At(to) == grid.Empty {
			moved.Set(from, grid.Empty)
			moved.Set(to, rogue.Carrot.Symbol)
		}
	}
	return moved
}

// route is a rabbit that has eaten some of a field's carrots.
type route struct {
	field field
	at    grid.Point
	hp    int
	left  []grid.Point
}

func (f field) start() route {
	return route{f, f.find(rogue.Rabbit)[0], rogue.Rabbit.HP, f.find(rogue.Carrot)}
}

// walks returns the steps to each carrot that is left, round the walls.
func (r route) walks() []int {
	open := func(p grid.Point) bool { return r.field.At(p) != rogue.Wall.Symbol }
	distances := grid.Flood(r.field, []grid.Point{r.at}, farAway, open)
	var walks []int
	for _, carrot := range r.left {
		steps, reached := distances.At(carrot)
		if !reached {
			steps = farAway
		}
		walks = append(walks, steps)
	}
	return walks
}

// eat walks to a carrot, if the rabbit has the strength for so many steps.
func (r route) eat(carrot, steps int) (after route, arrives bool) {
	fed := min(r.hp-steps+rogue.Carrot.HP, rogue.Rabbit.HP)
	return route{r.field, r.left[carrot], fed, slices.Delete(slices.Clone(r.left), carrot, carrot+1)}, steps <= r.hp+1
}

// nearestEatsAll reports whether the nearest carrot is always a good one, whichever is taken among equals.
func (r route) nearestEatsAll() bool {
	walks := r.walks()
	for i, steps := range walks {
		if after, arrives := r.eat(i, steps); steps == slices.Min(walks) && (!arrives || !after.nearestEatsAll()) {
			return false
		}
	}
	return true
}

// orders counts the orders in which all carrots can be eaten.
func (r route) orders() (count int) {
	if len(r.left) == 0 {
		return 1
	}
	for i, steps := range r.walks() {
		if after, arrives := r.eat(i, steps); arrives {
			count += after.orders()
		}
	}
	return count
}

// mayNibble reports whether some order that eats all carrots can lead over one before its turn.
// The rabbit would eat of it in passing, which spoils a plan that the hints call right.
func (r route) mayNibble() bool {
	walks := r.walks()
	for i, steps := range walks {
		after, arrives := r.eat(i, steps)
		if !arrives || after.orders() == 0 {
			continue
		}
		toOthers := slices.Delete(slices.Clone(walks), i, i+1)
		for other, back := range after.walks() {
			if toOthers[other]+back == steps {
				return true
			}
		}
		if after.mayNibble() {
			return true
		}
	}
	return false
}

func suitsTheNearest(f field) bool { return f.start().nearestEatsAll() && !f.start().mayNibble() }

func needsAPlan(f field) bool {
	return f.start().orders() == 1 && !f.start().nearestEatsAll() && !f.start().mayNibble()
}
