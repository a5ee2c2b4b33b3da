package rules

import (
	"cmp"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Blow is the strength of one attack.
type Blow struct {
	Attack, Damage int
	From           *Kind // a trap, say, that gets the blame in place of the actor; usually nil
}

// BlowOf returns the blow that an actor strikes.
func BlowOf(a Actor) Blow { return Blow{Attack: a.Attack(), Damage: a.Damage()} }

// Lands is the one rule of combat, for every attacker and every target.
func (b Blow) Lands(target Thing) bool { return b.Attack > target.Defence() }

// Attack strikes what is on a square with the actor's own blow. If that destroys
// it, [Ruleset.OnSquareCleared] says whether the actor moves there.
func (t *Turn) Attack(at grid.Point) {
	if t.Strike(at, BlowOf(t.Self())) {
		t.ruleset().OnSquareCleared(t, at)
	}
}

// TakeSquare moves an attacker onto the square that it has cleared.
func TakeSquare(attacker *Turn, at grid.Point) {
	if attacker.Level().Free(at) && attacker.present() {
		const why = "an attacker takes the square of what it destroys"
		attacker.Level().stand(0, attacker.at)
		attacker.arrive(moved{actor: attacker.Self(), to: at, why: why, afterKill: true})
	}
}

// StayPut leaves an attacker on its own square.
func StayPut(*Turn, grid.Point) {}

// Strike hits the actor on a square, or else its top thing, from any distance.
// It reports whether that was destroyed.
func (t *Turn) Strike(at grid.Point, blow Blow) bool {
	if victim := t.Level().ActorAt(at); victim != nil {
		return t.strikeActor(Placed{victim, at}, blow)
	}
	things := t.Level().ThingsAt(at)
	return things.Len() > 0 && t.StrikeItem(at, things.At(0), blow)
}

// StrikeItem hits the topmost item on a square that is like this one. It reports
// whether that was destroyed.
func (t *Turn) StrikeItem(at grid.Point, item Item, blow Blow) bool {
	things := t.Level().ThingsAt(at)
	place := things.placeOf(item)
	if place < 0 {
		return false
	}
	after := t.resolve(attack{blow: blow, target: item, at: at})
	if destroyed(after) {
		t.Level().setThings(at, things.Without(place))
	} else {
		t.Level().setThings(at, things.replacing(place, item.withHP(after.HP())))
	}
	return destroyed(after)
}

func (t *Turn) strikeActor(victim Placed, blow Blow) bool {
	if victim.IsPlayer() && !t.round.mayHurtPlayer(t.Self().Creature) {
		return false
	}
	after := t.resolve(attack{blow: blow, target: victim.Creature, piece: victim.id, at: victim.At})
	if after.HP() != victim.hp {
		hurt := victim.withHP(after.HP())
		hurt.asleep = false
		t.Level().update(hurt)
	}
	if victim.IsPlayer() {
		t.round.world.career.Wounds += victim.hp - after.HP()
	}
	if !destroyed(after) {
		return false
	}
	t.Level().removeActor(victim.At)
	if w := t.round.world; victim.IsPlayer() {
		w.status = engine.Lost
		w.career.KilledBy = cmp.Or(blow.From, t.Self().kind)
	} else {
		w.ruleset.OnKill(t, Kill{Victim: victim.Creature, ByPlayer: t.id == playerID && blow.From == nil})
	}
	return true
}

// Wound takes HP from a creature without a blow, as a crash does. If that is its end, it drops what it carried.
func (t *Turn) Wound(points int, end engine.Event) {
	if !t.isLivingCreature() {
		return
	}
	t.setHP(t.Self().hp - points)
	if destroyed(t.Self()) {
		t.Report(end, t.at)
		t.Level().removeActor(t.at)
		t.ruleset().OnKill(t, Kill{Victim: t.Self().Creature})
	}
}

// Perish ends a creature without a blow, as a fall does. All that it carried goes with it.
func (t *Turn) Perish(how engine.Event) {
	if t.isLivingCreature() {
		t.Vanish(how)
		t.ruleset().OnKill(t, Kill{Victim: t.Self().Creature})
	}
}

// Vanish takes a creature out of the game alive, with all that it carries.
func (t *Turn) Vanish(how engine.Event) {
	if t.isLivingCreature() {
		t.Report(how, t.at)
		t.Level().eraseActor(t.at)
	}
}

// Daze makes a creature lose its next turns. It also wakes it.
func (t *Turn) Daze(turns int) {
	if !t.isLivingCreature() {
		return
	}
	t.change(func(c *Creature) {
		c.asleep = false
		c.dazed = max(c.dazed, turns)
	})
	if onDaze := t.Self().kind.OnDaze; onDaze != nil {
		onDaze(t.Situation())
	}
}

// resolve reports what comes of the actor's attack, and returns the target as it is left.
func (t *Turn) resolve(a attack) Thing {
	a.attacker = t.Self()
	a.why = t.why
	a.doer = t.id
	if a.blow.From != nil {
		a.doer = t.trapID()
		a.attacker.Creature = newCreature(a.blow.From, 0)
		a.why = "it was set off"
	}
	if !a.blow.Lands(a.target) {
		t.Report(missed{a}, t.at, a.at)
		return a.target
	}
	a.target = a.target.Damaged(a.blow.Damage)
	t.Report(hit{a}, t.at, a.at)
	if destroyed(a.target) {
		t.Report(slain{a}, t.at, a.at)
	}
	return a.target
}
