package rules

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Actor is a thing that takes a turn each round: the player or a creature.
type Actor interface {
	Thing
	// Attack must be higher than a target's defence for a blow to land.
	Attack() int
	// Damage is the HP that a blow takes when it lands.
	Damage() int
	// Carries reports whether it has a thing of this kind on it.
	Carries(kind *Kind) bool
	// Hostile reports whether it means the player harm.
	Hostile() bool
}

// playerID is the player's piece. Creatures are numbered from there on.
const playerID engine.PieceID = 1

// Creature is an [Actor]; the player is one too. It never changes: a [Turn]
// puts a changed copy in its place, and earlier worlds keep the original.
type Creature struct {
	kind        *Kind
	id          engine.PieceID
	hp, maxHP   int
	attack      int  // without gear
	pack, purse Pile // oldest first
	memory      any  // see [Remember]
	asleep      bool
	dazed       int // how many of its turns it is still to lose
}

func newCreature(kind *Kind, id engine.PieceID) *Creature {
	return &Creature{kind: kind, id: id, hp: kind.HP, maxHP: kind.HP, attack: kind.Attack, asleep: kind.Sleeps}
}

// Kind implements [Thing].
func (c *Creature) Kind() *Kind { return c.kind }

// HP implements [Thing].
func (c *Creature) HP() int { return c.hp }

// MaxHP implements [Thing].
func (c *Creature) MaxHP() int { return c.maxHP }

// Defence implements [Thing].
func (c *Creature) Defence() int { return c.kind.Defence + c.gear().Defence }

// Damaged implements [Thing].
func (c *Creature) Damaged(points int) Thing { return c.withHP(c.hp - points) }

// Attack implements [Actor].
func (c *Creature) Attack() int { return c.attack + c.gear().Attack }

// Damage implements [Actor].
func (c *Creature) Damage() int { return c.kind.Damage + c.gear().Damage }

// Carries implements [Actor].
func (c *Creature) Carries(kind *Kind) bool { return c.pack.Has(kind) || c.purse.Has(kind) }

// Hostile implements [Actor].
func (c *Creature) Hostile() bool { return c.kind.Fierce || c.kind.Touchy && c.hp < c.maxHP }

// ID tells it from every other creature of the game.
func (c *Creature) ID() engine.PieceID { return c.id }

// IsPlayer reports whether it is the player.
func (c *Creature) IsPlayer() bool { return c.id == playerID }

// Asleep reports whether it has yet to wake.
func (c *Creature) Asleep() bool { return c.asleep }

// Dazed returns how many of its turns it is still to lose.
func (c *Creature) Dazed() int { return c.dazed }

// Pack returns what it carries, apart from money.
func (c *Creature) Pack() Pile { return c.pack }

// Purse returns its money.
func (c *Creature) Purse() Pile { return c.purse }

// Wealth adds up what its money is worth.
func (c *Creature) Wealth() (sum int) {
	for coins := range c.purse.Batches() {
		sum += coins.Count * coins.kind.Worth
	}
	return sum
}

// WouldGainFrom reports whether item is gear that beats what is in use in its slot.
func (c *Creature) WouldGainFrom(item Item) bool {
	offered := item.Benefit()
	if worn, place := c.wornIn(offered.Slot); place >= 0 {
		return offered.gearPoints() > worn.Benefit().gearPoints()
	}
	return offered.Slot != ""
}

// wornIn returns the gear in use in a slot, and its place in the pack or -1.
func (c *Creature) wornIn(slot string) (worn Item, place int) {
	return c.pack.first(func(item Item) bool { return item.inUse && item.Benefit().Slot == slot })
}

// gear adds up the numbers of the gear in use.
func (c *Creature) gear() (sum Benefit) {
	for b := range c.pack.Batches() {
		if b.inUse {
			worn := b.Benefit()
			sum.Attack += worn.Attack
			sum.Damage += worn.Damage
			sum.Defence += worn.Defence
		}
	}
	return sum
}

func (c *Creature) belongings() []Item {
	return slices.AppendSeq(slices.Collect(c.purse.All()), c.pack.All())
}

// withHP never goes above the maximum.
func (c *Creature) withHP(hp int) *Creature {
	next := *c
	next.hp = min(hp, c.maxHP)
	return &next
}

// Placed is a creature and its square.
type Placed struct {
	*Creature
	At grid.Point
}

// Cue says how to draw an event that leads from this creature to a square.
func (c Placed) Cue(effect engine.Effect, to grid.Point) engine.Cue {
	return engine.Cue{Effect: effect, Piece: c.id, Kind: c.kind.Name, From: c.At, To: to}
}

// Subject starts an explanation: "The rabbit at column 3, row 1", or "You".
func (c Placed) Subject() string {
	if c.IsPlayer() {
		return "You"
	}
	return "The " + c.kind.Noun() + " at " + c.At.Place()
}
