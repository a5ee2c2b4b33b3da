package rules

import (
	"iter"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/internal/persistent"
)

// Level is one floor as it really is, seen or not.
type Level struct {
	width, height int
	entrance      grid.Point
	title         string
	offers        []Offer

	// Where a creature stands is kept apart from what it is. A step then copies a
	// few small numbers, and no square can hold two actors.
	things    persistent.Array[Pile]      // by square
	standing  persistent.Array[int32]     // by square: a creature's ID, or 0
	creatures persistent.Array[*Creature] // by ID; the dead stay here, but stand nowhere

	// These follow from the above. They are kept because each round asks so often.
	blocked persistent.Array[bool]  // by square: its things are not walkable
	living  persistent.Array[int32] // by symbol: how many actors have it
}

// fork returns a level that can be changed without changing l.
func (l *Level) fork() Level {
	next := *l
	next.things = l.things.Fork()
	next.standing = l.standing.Fork()
	next.creatures = l.creatures.Fork()
	next.blocked = l.blocked.Fork()
	next.living = l.living.Fork()
	return next
}

// Width returns the number of columns.
func (l *Level) Width() int { return l.width }

// Height returns the number of rows.
func (l *Level) Height() int { return l.height }

// Entrance returns the square where the player arrives.
func (l *Level) Entrance() grid.Point { return l.entrance }

// Contains reports whether p is on the level.
func (l *Level) Contains(p grid.Point) bool {
	return 0 <= p.X && p.X < l.width && 0 <= p.Y && p.Y < l.height
}

func (l *Level) index(p grid.Point) int { return p.Y*l.width + p.X }

func (l *Level) square(index int) grid.Point { return grid.Pt(index%l.width, index/l.width) }

// ThingsAt returns what lies on p, not counting an actor. Off the level nothing does.
func (l *Level) ThingsAt(p grid.Point) Pile {
	if !l.Contains(p) {
		return Pile{}
	}
	return l.things.At(l.index(p))
}

// ActorAt returns the actor on p, or nil.
func (l *Level) ActorAt(p grid.Point) *Creature {
	if !l.Contains(p) {
		return nil
	}
	return l.creatures.At(int(l.standing.At(l.index(p))))
}

// Free reports whether any actor could step onto p.
func (l *Level) Free(p grid.Point) bool {
	return l.Contains(p) && l.standing.At(l.index(p)) == 0 && l.walkable(p)
}

// walkable is [Pile.Walkable] for a square that is on the level.
func (l *Level) walkable(p grid.Point) bool { return !l.blocked.At(l.index(p)) }

// opaque is [Pile.Opaque] for a square that is on the level.
func (l *Level) opaque(p grid.Point) bool { return !l.walkable(p) && l.ThingsAt(p).Opaque() }

// Line returns up to so many squares in a straight line, without the first. It
// passes over creatures and pits, and ends before a wall or a fence.
func (l *Level) Line(from grid.Point, toward grid.Direction, length int) []grid.Point {
	line := make([]grid.Point, 0, length)
	for p := from.Step(toward); len(line) < length && l.Contains(p); p = p.Step(toward) {
		if l.opaque(p) || !l.walkable(p) && l.ThingsAt(p).Breakable() {
			break
		}
		line = append(line, p)
	}
	return line
}

// Squares yields every square in reading order.
func (l *Level) Squares() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for i := range l.width * l.height {
			if !yield(l.square(i)) {
				return
			}
		}
	}
}

// Actors yields the actors in reading order.
func (l *Level) Actors() iter.Seq[Placed] {
	return func(yield func(Placed) bool) {
		for i, id := range l.standing.NonZero() {
			if !yield(Placed{l.creatures.At(int(id)), l.square(i)}) {
				return
			}
		}
	}
}

// Find returns the squares where a thing of this kind stands or lies, in reading order.
func (l *Level) Find(kind *Kind) (found []grid.Point) {
	if kind.Acts() {
		return l.findActors(kind)
	}
	for i, things := range l.things.NonZero() {
		if things.Has(kind) {
			found = append(found, l.square(i))
		}
	}
	return found
}

func (l *Level) findActors(kind *Kind) (found []grid.Point) {
	count := l.countActors(kind)
	for i, id := range l.standing.NonZero() {
		if len(found) == count {
			break
		}
		if l.creatures.At(int(id)).kind.Is(kind) {
			found = append(found, l.square(i))
		}
	}
	return found
}

func (l *Level) countActors(kind *Kind) int { return int(l.living.At(int(kind.Symbol))) }

func (l *Level) addToCount(kind *Kind, n int32) {
	l.living.Set(int(kind.Symbol), l.living.At(int(kind.Symbol))+n)
}

// Has reports whether there is a thing of this kind, other than a carried one.
func (l *Level) Has(kind *Kind) bool { return l.Find(kind) != nil }

// Leads reports whether there is a way to a thing of this kind, over the squares whose things are open.
func (l *Level) Leads(start grid.Point, kind *Kind, open func(Pile) bool) bool {
	there := func(p grid.Point) bool { return l.ThingsAt(p).Has(kind) }
	return there(start) || grid.Route(l, start, func(p grid.Point) bool { return open(l.ThingsAt(p)) }, there) != nil
}

func (l *Level) creature(id engine.PieceID) *Creature { return l.creatures.At(int(id)) }

func (l *Level) idAt(p grid.Point) engine.PieceID { return engine.PieceID(l.standing.At(l.index(p))) }

// stand puts a creature on p. The ID 0 leaves p without one.
func (l *Level) stand(id engine.PieceID, p grid.Point) { l.standing.Set(l.index(p), int32(id)) }

// update stores a changed copy of a creature in place of the original.
func (l *Level) update(c *Creature) { l.creatures.Set(int(c.id), c) }

func (l *Level) setThings(p grid.Point, things Pile) {
	l.things.Set(l.index(p), things)
	if things.Walkable() != l.walkable(p) {
		l.blocked.Set(l.index(p), !things.Walkable())
	}
}

func (l *Level) lay(p grid.Point, items ...Item) { l.setThings(p, l.ThingsAt(p).under(items...)) }

func (l *Level) addActor(c *Creature, p grid.Point) {
	l.update(c)
	l.stand(c.id, p)
	l.addToCount(c.kind, 1)
}

// removeActor takes the actor off p, where it leaves all that it carried.
func (l *Level) removeActor(p grid.Point) {
	l.lay(p, l.ActorAt(p).belongings()...)
	l.eraseActor(p)
}

// eraseActor takes the actor off p, with all that it carries.
func (l *Level) eraseActor(p grid.Point) {
	l.addToCount(l.ActorAt(p).kind, -1)
	l.stand(0, p)
}
