package rules

import (
	"errors"
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
)

var (
	errTaken = errors.New("that square is taken")
	errGone  = errors.New("it is no longer there")
)

// Turn is one actor's share of a round. An [Action], an [Effect] or a [Terrain]
// changes the world through it, and must not keep it afterwards.
type Turn struct {
	round *round
	id    engine.PieceID
	at    grid.Point // follows the actor when it moves
	why   string     // a clause that can follow "because"

	entering *grid.Point // the square whose [Terrain] is answering a step, or nil
}

// Self returns the actor as it is now, and its square.
func (t *Turn) Self() Placed { return Placed{t.Level().creature(t.id), t.at} }

// Level returns the level as it is now.
func (t *Turn) Level() *Level { return &t.round.world.level }

// View returns what the player knows.
func (t *Turn) View() View { return t.round.world.View() }

// Situation returns what the actor may ask now, for an action that decides more as it goes.
func (t *Turn) Situation() Situation { return Situation{t} }

// Roll returns one of 0 to n-1 from the game's dice, so that a replay rolls the same.
func (t *Turn) Roll(n int) int { return t.round.dice.Roll(n) }

// Report tells the player of an event, if he can see all of these squares.
func (t *Turn) Report(e engine.Event, squares ...grid.Point) {
	for _, p := range squares {
		if !t.View().Sees(p) {
			return
		}
	}
	t.round.events = append(t.round.events, e)
}

// Other returns a turn for the actor on p, if there is one. What is done with
// that turn happens to that actor, which is how to push, rob or heal it. The
// reason can follow "because".
func (t *Turn) Other(p grid.Point, why string) (other *Turn, ok bool) {
	c := t.Level().ActorAt(p)
	switch {
	case c == nil:
		return nil, false
	case c.id == t.round.turn.id:
		return &t.round.turn, true
	}
	return &Turn{round: t.round, id: c.id, at: p, why: why}, true
}

func (t *Turn) ruleset() *Ruleset { return t.round.world.ruleset }

// present reports whether the actor is still on its square, and so alive.
func (t *Turn) present() bool { return t.Level().idAt(t.at) == t.id }

// isLivingCreature reports whether the actor is alive, and not the player.
func (t *Turn) isLivingCreature() bool { return t.id != playerID && t.present() }

// MoveTo puts the actor on a square that has no other. It does not ask the
// [Terrain] there: to mind walls, check [Level.Free] first.
func (t *Turn) MoveTo(p grid.Point) error {
	switch {
	case !t.present():
		return errGone
	case !t.Level().Contains(p):
		return ErrEdge
	case t.Level().idAt(p) != 0:
		return errTaken
	}
	t.Level().stand(0, t.at)
	t.arrive(moved{actor: t.Self(), to: p, why: t.why})
	return nil
}

// enter lets the terrain on a square answer a step at it.
func (t *Turn) enter(kind *Kind, at grid.Point) error {
	t.entering = &at
	defer func() { t.entering = nil }()
	return kind.Terrain.Enter(t, at)
}

// trapID tells the trap that the actor has set off from all others, and from all creatures, by its square.
func (t *Turn) trapID() engine.PieceID {
	at := t.at
	if t.entering != nil {
		at = *t.entering
	}
	return engine.PieceID(-1 - t.Level().index(at))
}

// Swap makes two actors change places.
func (t *Turn) Swap(other *Turn) error {
	if !t.present() || !other.present() {
		return errGone
	}
	mine, theirs := t.Self(), other.Self()
	t.arrive(moved{actor: mine, to: theirs.At, why: t.why})
	other.arrive(moved{actor: theirs, to: mine.At, why: other.why})
	return nil
}

// arrive is the second half of a move, after the old square has been left.
func (t *Turn) arrive(move moved) {
	r := t.round
	t.at = move.to
	t.Level().stand(t.id, t.at)
	if t != &r.turn { // another actor has moved it, and its own turn must still find it
		if r.pushed == nil {
			r.pushed = map[engine.PieceID]grid.Point{}
		}
		r.pushed[t.id] = t.at
	}
	if t.id != playerID {
		t.Report(move, move.actor.At, move.to)
		return
	}
	r.world.at = t.at
	r.world.lookAround()
	t.Report(move)
	applyAll(t.ruleset().OnArrival, t)
}

// TellWhatIsHere names the things on the player's square.
func TellWhatIsHere(player *Turn) {
	things := player.Level().ThingsAt(player.at)
	if found := things.Notable(); found != nil && things.Walkable() {
		player.Report(Remark{
			Clause: "you find " + ListKinds(found),
			Rule:   "Things stay on their square until they are picked up, which takes a turn.",
		})
	}
}

// GatherMoney takes all the money on the player's square, at no cost in turns.
func GatherMoney(player *Turn) {
	before := player.Self().Wealth()
	for b := range player.Level().ThingsAt(player.at).Batches() {
		if !b.kind.Money {
			continue
		}
		for range b.Count {
			_ = player.TakeFromFloor(player.at, b.Item) // the batch has counted it there
			player.Hold(b.Item)
		}
	}
	if gained := player.Self().Wealth() - before; gained > 0 {
		clause := fmt.Sprint("you pick up ", gained, " gold")
		player.Report(Remark{Clause: clause, Rule: "Gold is picked up by walking over it."})
	}
}

// change replaces the actor with a copy that edit has changed.
func (t *Turn) change(edit func(c *Creature)) {
	c := *t.Self().Creature
	edit(&c)
	t.Level().update(&c)
}

func (t *Turn) setHP(hp int) { t.Level().update(t.Self().withHP(hp)) }

// Heal gives a living actor up to so many HP, and returns how many it could take.
// To take HP away, see [Turn.Strike].
func (t *Turn) Heal(points int) (healed int) {
	if points <= 0 || !t.present() {
		return 0
	}
	before := t.Self().hp
	t.setHP(before + points)
	return t.Self().hp - before
}

// Grow adds to an actor's maximum HP. The new ones come filled.
func (t *Turn) Grow(points int) {
	t.change(func(c *Creature) { c.maxHP += points })
	t.Heal(points)
}

// Hold puts an item into the actor's pack, or into its purse if it is money.
func (t *Turn) Hold(item Item) {
	t.change(func(c *Creature) {
		if item.kind.Money {
			c.purse = c.purse.appending(item)
		} else {
			c.pack = c.pack.appending(item)
		}
	})
}

// TakeFromPack removes the item at a place of the actor's pack, and returns it.
func (t *Turn) TakeFromPack(place int) Item {
	item := t.Self().pack.At(place)
	t.change(func(c *Creature) { c.pack = c.pack.Without(place) })
	return item.withUse(false)
}

// TakeFromPurse removes the item at a place of the actor's purse, and returns it.
func (t *Turn) TakeFromPurse(place int) Item {
	item := t.Self().purse.At(place)
	t.change(func(c *Creature) { c.purse = c.purse.Without(place) })
	return item
}

// Pay takes money from the actor's purse, the newest first, until so much is
// paid or the purse is empty. It returns the money.
func (t *Turn) Pay(price int) (coins []Item) {
	for price > 0 && t.Self().purse.Len() > 0 {
		coin := t.TakeFromPurse(t.Self().purse.Len() - 1)
		coins = append(coins, coin)
		price -= coin.kind.Worth
	}
	return coins
}

// Wear puts the gear at a place of the pack to use, instead of any other in its slot.
func (t *Turn) Wear(place int) {
	t.change(func(c *Creature) {
		gear := c.pack.At(place)
		if old, oldPlace := c.wornIn(gear.Benefit().Slot); oldPlace >= 0 {
			c.pack = c.pack.replacing(oldPlace, old.withUse(false))
		}
		c.pack = c.pack.replacing(place, gear.withUse(true))
	})
}

// TakeFromFloor removes the topmost item on p that is like this one.
func (t *Turn) TakeFromFloor(p grid.Point, item Item) error {
	things := t.Level().ThingsAt(p)
	place := things.placeOf(item)
	if place < 0 {
		return errGone
	}
	t.Level().setThings(p, things.Without(place))
	return nil
}

// Lay puts an item on a square.
func (t *Turn) Lay(p grid.Point, item Item) error {
	if !t.Level().Contains(p) {
		return ErrEdge
	}
	t.Level().lay(p, item)
	return nil
}

// Create makes a new thing on a free square. A creature that the player makes
// acts in this round, and one that a creature makes acts in the next.
func (t *Turn) Create(kind *Kind, p grid.Point) error {
	switch {
	case kind.IsPlayer():
		return errors.New("there is only one player")
	case !t.Level().Free(p):
		return errTaken
	}
	t.round.world.put(t.Level(), kind, p)
	return nil
}
