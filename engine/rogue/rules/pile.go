package rules

import (
	"iter"
	"slices"

	"robotworld/engine"
	"robotworld/engine/rogue/internal/persistent"
)

// Pile is items in an order: those on a square from the top down, or those that
// an actor carries from the oldest on. It never changes.
//
// A pile may hold thousands of items, so look through its [Pile.Batches], which are few.
type Pile struct{ items persistent.List[Item] }

// Batch is all the items of a pile that are alike.
type Batch struct {
	Item
	First int // the place of the first of them, from 0
	Count int
}

// Len returns the number of items.
func (p Pile) Len() int { return p.items.Len() }

// At returns the item at a place, from 0 to Len()-1.
func (p Pile) At(place int) Item { return p.items.At(place) }

// All yields every item, in order.
func (p Pile) All() iter.Seq[Item] { return p.items.All() }

// Batches yields the batches in the order of their first items.
func (p Pile) Batches() iter.Seq[Batch] {
	return func(yield func(Batch) bool) {
		for _, g := range p.items.Groups() {
			if !yield(Batch{g.Value, g.First, g.Count}) {
				return
			}
		}
	}
}

// first returns the first item that fits, and its place or -1. The busiest searches have their own, faster loop.
func (p Pile) first(fits func(Item) bool) (item Item, place int) {
	for _, g := range p.items.Groups() {
		if fits(g.Value) {
			return g.Value, g.First
		}
	}
	return Item{}, -1
}

// Find returns the place of the first item of a kind, or -1.
func (p Pile) Find(kind *Kind) int {
	for _, g := range p.items.Groups() {
		if g.Value.kind.Is(kind) {
			return g.First
		}
	}
	return -1
}

// Has reports whether there is an item of this kind.
func (p Pile) Has(kind *Kind) bool { return p.Find(kind) >= 0 }

// Terrain returns the kind that has a [Terrain] in the pile, or nil.
func (p Pile) Terrain() *Kind {
	for _, g := range p.items.Groups() {
		if g.Value.kind.Terrain != nil {
			return g.Value.kind
		}
	}
	return nil
}

// Walkable reports whether any actor may step onto the pile.
func (p Pile) Walkable() bool { return p.Terrain() == nil }

// Opaque reports whether the pile blocks the view.
func (p Pile) Opaque() bool {
	kind := p.Terrain()
	return kind != nil && kind.Terrain.Opaque()
}

// Breakable reports whether the pile blocks the way until it is beaten down.
func (p Pile) Breakable() bool {
	kind := p.Terrain()
	return kind != nil && kind.Terrain.Breakable()
}

// Passable reports whether the pile can be walked on, now or after some blows.
func (p Pile) Passable() bool { return p.Walkable() || p.Breakable() }

// Solid reports whether the pile blocks the way and the view for good, as a wall does.
func (p Pile) Solid() bool { return p.Opaque() && !p.Breakable() }

// Notable returns the batches that are not litter.
func (p Pile) Notable() (notable []Batch) {
	for b := range p.Batches() {
		if !b.kind.Litter {
			notable = append(notable, b)
		}
	}
	return notable
}

// under returns the pile after the items have fallen on it one by one. Litter
// goes to the bottom.
func (p Pile) under(items ...Item) Pile {
	var top, bottom []Item
	for _, item := range items {
		if item.kind.Litter {
			bottom = append(bottom, item.withUse(false))
		} else {
			top = append(top, item.withUse(false))
		}
	}
	slices.Reverse(top)
	return Pile{p.items.Insert(p.Len(), bottom...).Insert(0, top...)}
}

func (p Pile) appending(item Item) Pile { return Pile{p.items.Insert(p.Len(), item)} }

// Without returns the pile without the item at a place.
func (p Pile) Without(place int) Pile { return Pile{p.items.Delete(place)} }

func (p Pile) replacing(place int, item Item) Pile { return Pile{p.items.Set(place, item)} }

// placeOf returns the place of the first item that is like this one, or -1.
func (p Pile) placeOf(wanted Item) int {
	_, place := p.first(func(item Item) bool { return item == wanted })
	return place
}

// ListKinds names items by their kinds, as a person would: "a sword, some gold and 2 carrots".
func ListKinds(batches []Batch) string {
	var kinds []*Kind
	counts := map[*Kind]int{}
	for _, b := range batches {
		if !slices.Contains(kinds, b.kind) {
			kinds = append(kinds, b.kind)
		}
		counts[b.kind] += b.Count
	}
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.Some(counts[kind]))
	}
	return engine.List(names, "and")
}
