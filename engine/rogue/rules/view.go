package rules

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/internal/persistent"
)

// View is what the player may know of a world. Code that is given only a View
// cannot give a secret away.
type View struct{ w *World }

// Width returns the number of columns of the level.
func (v View) Width() int { return v.w.level.width }

// Height returns the number of rows of the level.
func (v View) Height() int { return v.w.level.height }

// Contains reports whether p is on the level.
func (v View) Contains(p grid.Point) bool { return v.w.level.Contains(p) }

// Squares yields every square of the level, seen or not, in reading order.
func (v View) Squares() iter.Seq[grid.Point] { return v.w.level.Squares() }

// Dark reports whether the player sees only along his line of sight, as in a dungeon.
func (v View) Dark() bool { return v.w.dark }

// Depth returns the number of this level, from 1, and of the last one.
func (v View) Depth() (depth, last int) { return v.w.depth, v.w.depth + len(v.w.below) }

// Title returns the name of this level, or "".
func (v View) Title() string { return v.w.level.title }

// Ruleset returns the rules of the game. The caller must not change them.
func (v View) Ruleset() *Ruleset { return v.w.ruleset }

// Status says whether the game goes on.
func (v View) Status() engine.Status { return v.w.status }

// Player returns the player and his square. After his death it is where he fell.
func (v View) Player() Placed { return Placed{v.w.level.creature(playerID), v.w.at} }

// Career returns what the player has done so far.
func (v View) Career() Career { return v.w.career }

// Sees reports whether p is in sight now.
func (v View) Sees(p grid.Point) bool {
	return v.Contains(p) && (!v.w.dark || v.w.knowledge.inSight.At(p))
}

// Visited reports whether the player has stood on p.
func (v View) Visited(p grid.Point) bool {
	return v.Contains(p) && v.w.knowledge.visited.At(v.w.level.index(p))
}

// ThingsAt returns what lies on p as the player last saw it, and whether he ever has.
func (v View) ThingsAt(p grid.Point) (things Pile, seen bool) {
	switch {
	case !v.Contains(p):
		return Pile{}, false
	case !v.w.dark:
		return v.w.level.ThingsAt(p), true
	}
	last := v.w.knowledge.lastSeen.At(v.w.level.index(p))
	return last.things, last.seen
}

// ActorAt returns the actor on p if it is in sight, or else nil.
func (v View) ActorAt(p grid.Point) *Creature {
	if !v.Sees(p) {
		return nil
	}
	return v.w.level.ActorAt(p)
}

// Lacks reports whether the player can see that the level has no thing of this kind.
func (v View) Lacks(kind *Kind) bool { return !v.w.dark && !v.w.level.Has(kind) }

// CreaturesInSight lists them in reading order, without the player.
func (v View) CreaturesInSight() (found []Placed) {
	for c := range v.w.level.Actors() {
		if !c.IsPlayer() && v.Sees(c.At) {
			found = append(found, c)
		}
	}
	return found
}

// Dangers lists the hostile creatures in sight. A sleeper counts only within
// [Ruleset.DangerRange]. So does every creature where the player sees the whole level.
func (v View) Dangers() []Placed {
	hostile := slices.DeleteFunc(v.CreaturesInSight(), func(c Placed) bool {
		return !c.Hostile() || c.asleep && c.At.StraightSteps(v.w.at) > v.w.ruleset.DangerRange
	})
	if v.w.dark || len(hostile) == 0 {
		return hostile
	}
	walk := grid.Flood(v, []grid.Point{v.w.at}, v.w.ruleset.DangerRange, v.w.level.walkable)
	return slices.DeleteFunc(hostile, func(c Placed) bool {
		_, near := walk.At(c.At)
		return !near
	})
}

// Slots lists the things that count toward [Ruleset.PackSize], each as a batch of one.
// Gear in use and the key do not count.
func (v View) Slots() (slots []Batch) {
	pack := v.Player().pack
	for place := range pack.Len() {
		if item := pack.At(place); !item.inUse && v.takesAPlace(item.kind) {
			slots = append(slots, Batch{item, place, 1})
		}
	}
	return slots
}

func (v View) takesAPlace(kind *Kind) bool { return !kind.Money && !kind.Is(v.w.ruleset.Quest.Key) }

// CheckRoomFor says why the player could not carry one more thing of a kind, or is nil.
func (v View) CheckRoomFor(kind *Kind) error {
	if size := v.w.ruleset.PackSize; size > 0 && v.takesAPlace(kind) && len(v.Slots()) >= size {
		return fmt.Errorf("you can carry only %s; drop one first", engine.Count(size, "thing"))
	}
	return nil
}

// Keyless reports whether the game was dealt without a key, so that its exit is always open.
func (v View) Keyless() bool { return v.w.keyless }

// CheckExit says why the exit would not let the player through, or is nil.
func (v View) CheckExit() error {
	quest := v.w.ruleset.Quest
	if v.w.keyless || v.Player().Carries(quest.Key) {
		return nil
	}
	return errors.New(quest.Exit.The() + " will not open without " + quest.Key.The())
}

// Objective returns the kind of thing that the player must get to next.
func (v View) Objective() *Kind {
	quest := v.w.ruleset.Quest
	switch {
	case len(v.w.below) > 0:
		return quest.Stairs
	case v.CheckExit() != nil:
		return quest.Key
	}
	return quest.Exit
}

// Imagine returns the world as the player believes it to be, to try moves in.
// It has no secrets: squares are as he last saw them, the unseen ones are
// solid, only the creatures in sight are there, and the levels below are empty.
func (v View) Imagine() *World {
	w := v.w.fork()
	w.level.offers = v.Offers()
	w.below = make([]*Level, len(v.w.below))
	for i := range w.below {
		w.below[i] = &Level{width: 1, height: 1}
	}
	for p := range w.level.Squares() {
		if v.Sees(p) {
			continue
		}
		things, seen := v.ThingsAt(p)
		if !seen {
			things = darkness
		}
		w.level.setThings(p, things)
		if w.level.idAt(p) != 0 {
			w.level.eraseActor(p)
		}
	}
	return w
}

// darkness fills the squares of an imagined world that the player has never seen.
var darkness = Pile{}.under(NewItem(&Kind{
	Name: "darkness", Article: "the", Defence: math.MaxInt32, Terrain: unknown{},
}))

type unknown struct{}

func (unknown) Opaque() bool                  { return true }
func (unknown) Breakable() bool               { return false }
func (unknown) Enter(*Turn, grid.Point) error { return errors.New("you have not seen that square") }

// knowledge is what the player has learnt of the level that he is on.
type knowledge struct {
	inSight  grid.Grid[bool]           // only in the dark
	lastSeen persistent.Array[glimpse] // only in the dark
	visited  persistent.Array[bool]
	met      persistent.Array[bool] // by ID: the dangers that he has been told of
}

// glimpse is a square as it last looked.
type glimpse struct {
	things Pile
	seen   bool
}

func (k *knowledge) fork() knowledge {
	return knowledge{k.inSight, k.lastSeen.Fork(), k.visited.Fork(), k.met.Fork()}
}

// lookAround works out what is in sight from where the player stands.
func (w *World) lookAround() {
	if !w.dark {
		return
	}
	w.knowledge.inSight = grid.Sight(&w.level, w.at, w.level.opaque)
	if w.ruleset.TorchRange > 0 {
		grid.Flood(&w.level, []grid.Point{w.at}, w.ruleset.TorchRange, func(p grid.Point) bool {
			w.knowledge.inSight.Set(p, true) // also a wall, where the light stops
			return !w.level.opaque(p)
		})
	}
}

// memorise learns what is in sight as the round ends. It writes only what is
// new, so that the rest stays shared with earlier worlds.
func (w *World) memorise() {
	k := &w.knowledge
	if here := w.level.index(w.at); !k.visited.At(here) {
		k.visited.Set(here, true)
	}
	for y := range k.inSight.Height() {
		for x, visible := range k.inSight.Row(y) {
			if !visible {
				continue
			}
			i := w.level.index(grid.Pt(x, y))
			if now := (glimpse{w.level.things.At(i), true}); k.lastSeen.At(i) != now {
				k.lastSeen.Set(i, now)
			}
		}
	}
}
