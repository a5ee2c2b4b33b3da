package rules

import (
	"slices"

	"robotworld/engine/grid"
	"robotworld/engine/rogue/internal/trail"
	"robotworld/engine/stable"
)

// Behaviour is a creature's mind. It keeps no state: one value serves every
// creature of a kind, in every world. To keep something, see [Remember].
type Behaviour interface {
	// Decide chooses what to do with one turn.
	Decide(s Situation) Intent
}

// Intent is a chosen action and the reason for it.
type Intent struct {
	Action Action
	Why    string // a clause that can follow "because"
}

// AnyDistance is farther than any walk on any map.
const AnyDistance = 1 << 16

// Situation is what a [Behaviour] may ask on its creature's turn. Many answers
// are a ready action, and whether there is one. It is a [grid.Area] too, so
// [grid.Flood] and [grid.Route] can search it.
type Situation struct{ turn *Turn }

// Self returns the creature whose turn it is.
func (s Situation) Self() Actor { return s.turn.Self().Creature }

// Position returns the creature's square.
func (s Situation) Position() grid.Point { return s.turn.at }

// Level returns the level as it is now.
func (s Situation) Level() *Level { return s.turn.Level() }

// PlayerAt returns the player's square.
func (s Situation) PlayerAt() grid.Point { return s.turn.round.world.at }

// InSight reports whether the player can see the creature.
func (s Situation) InSight() bool { return s.turn.View().Sees(s.Position()) }

// Width returns the number of columns of the level.
func (s Situation) Width() int { return s.turn.Level().width }

// Height returns the number of rows of the level.
func (s Situation) Height() int { return s.turn.Level().height }

// Free reports whether a creature could step onto p now.
func (s Situation) Free(p grid.Point) bool { return s.turn.Level().Free(p) }

// Roll returns one of 0 to n-1. Any other source of chance would spoil undo and links.
func (s Situation) Roll(n int) int { return s.turn.Roll(n) }

// Sighting is a thing and its square.
type Sighting struct {
	Thing
	At grid.Point
}

// Sees lists what is in the creature's line of sight and within so many steps,
// nearest first. Items that are alike count once on each square.
func (s Situation) Sees(within int) []Sighting {
	level, eye := s.turn.Level(), s.Position()
	blocksView := func(p grid.Point) bool { return eye.KingSteps(p) > within || level.opaque(p) }
	inSight := grid.Sight(level, eye, blocksView)
	var squares []grid.Point
	for p, visible := range inSight.All() {
		if visible && eye.StraightSteps(p) <= within {
			squares = append(squares, p)
		}
	}
	return s.sightings(squares)
}

// Smells lists every thing of a kind on the level, in sight or not, nearest first.
// Like [Situation.Sees], it measures as if there were no walls to go round.
func (s Situation) Smells(kind *Kind) []Sighting {
	all := s.sightings(s.turn.Level().Find(kind))
	return slices.DeleteFunc(all, func(found Sighting) bool { return !found.Kind().Is(kind) })
}

// sightings lists what is on the squares, except the creature itself.
func (s Situation) sightings(squares []grid.Point) (found []Sighting) {
	level, eye := s.turn.Level(), s.Position()
	stable.Sort(squares, func(p, q grid.Point) int { return eye.StraightSteps(p) - eye.StraightSteps(q) })
	for _, p := range squares {
		if actor := level.ActorAt(p); actor != nil && p != eye {
			found = append(found, Sighting{actor, p})
		}
		for b := range level.ThingsAt(p).Batches() {
			found = append(found, Sighting{b.Item, p})
		}
	}
	return found
}

// StandsOn reports whether a thing of this kind lies on the creature's square.
func (s Situation) StandsOn(kind *Kind) bool { return s.floor().Has(kind) }

// Beside returns an attack on a neighbouring actor of this kind.
func (s Situation) Beside(kind *Kind) (attack Walk, ok bool) {
	level, playerAt := s.turn.Level(), s.turn.round.world.at
	if level.countActors(kind) == 0 || kind.IsPlayer() && playerAt.StraightSteps(s.Position()) != 1 {
		return Wait, false // the usual answer, found without looking round
	}
	for _, p := range s.Position().Neighbours() {
		if actor := level.ActorAt(p); actor != nil && actor.kind.Is(kind) {
			return s.stepTo(p), true
		}
	}
	return Wait, false
}

// Toward returns a step toward the nearest thing of this kind, if one is within
// so many steps. It never attacks: it goes round an actor in the way, or waits.
func (s Situation) Toward(kind *Kind, within int) (step Walk, ok bool) {
	to, ok := s.turn.round.trailTo(kind, within).Follow(s.Position(), s.Free)
	return s.stepTo(to), ok
}

// TowardSquare is like [Situation.Toward], for another square that can be walked to.
func (s Situation) TowardSquare(p grid.Point) (step Walk, ok bool) {
	if !s.turn.Level().Contains(p) {
		return Wait, false
	}
	return s.TowardAny([]grid.Point{p}, AnyDistance)
}

// TowardAny is like [Situation.Toward], for the nearest of some squares of the level.
func (s Situation) TowardAny(squares []grid.Point, within int) (step Walk, ok bool) {
	to, ok := s.turn.round.layTrail(squares, within).Follow(s.Position(), s.Free)
	return s.stepTo(to), ok
}

// Wander returns a step in a random direction, or a wait if that way is not free.
func (s Situation) Wander() Walk {
	p := s.Position().Neighbours()[s.Roll(4)]
	if !s.Free(p) {
		return Wait
	}
	return s.stepTo(p)
}

// Take returns the picking up of a thing of the first of these kinds that lies here.
func (s Situation) Take(kinds ...*Kind) (pickUp Handle, ok bool) {
	for _, kind := range kinds {
		if place := s.floor().Find(kind); place >= 0 {
			return Handle{PickUp, place}, true
		}
	}
	return Handle{}, false
}

// Carried returns the place in the creature's pack of a thing of this kind, for a [Handle].
func (s Situation) Carried(kind *Kind) (place int, ok bool) {
	place = s.turn.Self().pack.Find(kind)
	return place, place >= 0
}

// Equip returns the use of carried gear that is better than what is in use.
func (s Situation) Equip() (use Handle, ok bool) {
	self := s.turn.Self()
	if _, place := self.pack.first(self.WouldGainFrom); place >= 0 {
		return Handle{Use, place}, true
	}
	return Handle{}, false
}

func (s Situation) floor() Pile { return s.turn.Level().ThingsAt(s.Position()) }

func (s Situation) stepTo(p grid.Point) Walk { return Walk(s.Position().Toward(p)) }

// Remember makes a value the creature's memory, in place of the last one. The
// memory is part of the world, so undo restores it.
//
// That works only if the value never changes afterwards. T must be comparable,
// which keeps out slices and maps; keep out pointers to things that change, too.
func Remember[T comparable](s Situation, memory T) {
	s.turn.change(func(c *Creature) { c.memory = memory })
}

// Recall returns what the creature last gave to [Remember], or the zero T if that was no T.
func Recall[T comparable](s Situation) T {
	memory, _ := s.turn.Self().memory.(T)
	return memory
}

// sharedTrail is laid once a round, for all who want a kind within so many steps.
type sharedTrail struct {
	kind   *Kind
	within int
	*trail.Trail
}

// trailTo leads to the actors of a kind that are awake, or to the things of a kind that nobody stands on.
func (r *round) trailTo(kind *Kind, within int) *trail.Trail {
	for _, t := range r.trails {
		if t.kind == kind && t.within == within {
			return t.Trail
		}
	}
	targets := slices.DeleteFunc(r.world.level.Find(kind), func(p grid.Point) bool {
		actor := r.world.level.ActorAt(p)
		return actor != nil && (actor.asleep || !kind.Acts())
	})
	t := r.layTrail(targets, within)
	r.trails = append(r.trails, sharedTrail{kind, within, t})
	return t
}

// layTrail leads through creatures, which may yet move this round. The player will not.
func (r *round) layTrail(targets []grid.Point, within int) *trail.Trail {
	w := r.world
	return trail.New(&w.level, targets, within, func(p grid.Point) bool { return p != w.at && w.level.walkable(p) })
}
