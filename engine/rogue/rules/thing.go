package rules

import (
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Thing is anything on the map, from dust to walls to the player. A thing never
// changes, so any number of worlds can share it.
type Thing interface {
	// Kind says what it is: the board draws it and creatures want it by its kind.
	Kind() *Kind
	// HP is what it has left: every thing can be worn down, and is gone under 0.
	HP() int
	// MaxHP is its HP when whole: healing stops there, and wounds show against it.
	MaxHP() int
	// Defence is what an attack must beat: armour changes it, so its kind cannot say.
	Defence() int
	// Damaged returns it with fewer HP: one combat rule can then hurt any thing.
	Damaged(points int) Thing
}

// destroyed is the rule that a thing at exactly 0 HP is still there.
func destroyed(t Thing) bool { return t.HP() < 0 }

// Item is a [Thing] that takes no turns. Two that are equal are alike in every
// way, so it does not matter which of them is taken or struck.
type Item struct {
	kind  *Kind
	hp    int
	inUse bool
}

// NewItem returns an undamaged thing of a kind.
func NewItem(kind *Kind) Item { return Item{kind: kind, hp: kind.HP} }

// Kind implements [Thing].
func (i Item) Kind() *Kind { return i.kind }

// HP implements [Thing].
func (i Item) HP() int { return i.hp }

// MaxHP implements [Thing].
func (i Item) MaxHP() int { return i.kind.HP }

// Defence implements [Thing].
func (i Item) Defence() int { return i.kind.Defence }

// Damaged implements [Thing].
func (i Item) Damaged(points int) Thing { return i.withHP(i.hp - points) }

// InUse reports whether it is gear that its owner wields or wears.
func (i Item) InUse() bool { return i.inUse }

// Benefit says what using it would give.
func (i Item) Benefit() Benefit {
	if i.kind.Effect == nil {
		return Benefit{}
	}
	return i.kind.Effect.Benefit(i)
}

// Note says in brackets what it is good for: " (heals 12)", " (worth 10)", or "".
func (i Item) Note() string {
	if i.kind.Money {
		return fmt.Sprintf(" (worth %d)", i.kind.Worth)
	}
	if i.kind.WearsOut {
		return " (" + engine.Count(i.hp, "use") + ")"
	}
	if benefit := i.Benefit().String(); benefit != "" {
		return " (" + benefit + ")"
	}
	return ""
}

func (i Item) withHP(hp int) Item { return Item{i.kind, hp, i.inUse} }

func (i Item) withUse(inUse bool) Item { return Item{i.kind, i.hp, inUse} }

// Effect is the behaviour of an item: what comes of using it.
type Effect interface {
	// Verb is the word for using it: "drink".
	Verb() string
	// Benefit says beforehand what using the item would give.
	Benefit(item Item) Benefit
	// Apply uses the item at this place in the actor's pack. The outcome can follow
	// "you drink the potion and", or is "". An error refuses the use.
	Apply(t *Turn, place int) (outcome string, err error)
}

// Tool is the behaviour of an item that is used in a direction.
type Tool interface {
	// Verb is the word for using it: "throw".
	Verb() string
	// Target returns the square that it would act on. An error says why there is none.
	Target(l *Level, from grid.Point, toward grid.Direction) (grid.Point, error)
	// Apply uses the item at this place in the actor's pack on such a square.
	Apply(t *Turn, place int, target grid.Point)
}

// Benefit is what an item is good for. Labels and advice are made from it.
type Benefit struct {
	Heals int
	Other string // in words, where the numbers cannot say it: "calls a rabbit"

	// Gear has a Slot, such as "hand", which one item fills at a time. While it is
	// in use, its numbers are added to its owner's.
	Slot                    string
	Attack, Damage, Defence int
}

// String returns the benefit in a few words: "+2 attack, +1 damage".
func (b Benefit) String() string {
	var parts []string
	add := func(format string, points int) {
		if points != 0 {
			parts = append(parts, fmt.Sprintf(format, points))
		}
	}
	add("heals %d", b.Heals)
	add("%+d attack", b.Attack)
	add("%+d damage", b.Damage)
	add("%+d defence", b.Defence)
	if b.Other != "" {
		parts = append(parts, b.Other)
	}
	return strings.Join(parts, ", ")
}

func (b Benefit) gearPoints() int { return b.Attack + b.Damage + b.Defence }
