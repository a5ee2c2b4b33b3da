package rules

import (
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// round makes the next world. It alone may change that world.
//
// The player acts first. Then each creature acts or rests, and gets hungry.
type round struct {
	world, before *World
	dice          *engine.Dice
	events        []engine.Event

	turn   Turn                          // the one under way
	pushed map[engine.PieceID]grid.Point // where creatures were moved out of their turn
	trails []sharedTrail
	noise  *grid.Distances  // from the player, once a sleeper has asked
	warned []engine.PieceID // the creatures that had marked the square where the player has ended
}

func (r *round) play(action Action) error {
	w := r.world
	w.rounds++
	r.turn = Turn{round: r, id: playerID, at: w.at, why: "you chose to"}
	if err := action.Perform(&r.turn); err != nil {
		return err
	}
	// A move that this version cannot read back would spoil the game's link.
	if _, rest, err := ReadMove(w.ruleset.Moves, action.Token()); err != nil || rest != "" {
		return errForeignMove
	}
	w.career.BestAttack = max(w.career.BestAttack, w.View().Player().Attack())
	// Once the player has left the level, by either way, nothing on it matters.
	if w.status == engine.Playing && w.depth == r.before.depth {
		r.creaturesAct()
	}
	w.memorise()
	if w.dark && w.status == engine.Playing {
		if dangers := w.View().Dangers(); len(dangers) > 0 {
			w.ruleset.OnSighting(&r.turn, dangers)
		}
	}
	return nil
}

// creaturesAct goes by where the creatures stood before any of them moved, so
// one that moves ahead in reading order does not act twice.
func (r *round) creaturesAct() {
	level := &r.world.level
	start := *level
	*level = start.fork() // from here on, changes to the level leave start as it is
	r.warned = r.before.strikersAt(r.world.at)
	if r.warned != nil { // they act first, so that no other creature can prevent what the marks have promised
		for c := range start.Actors() {
			if slices.Contains(r.warned, c.id) {
				r.act(c)
			}
		}
	}
	for c := range start.Actors() {
		if !c.IsPlayer() && !slices.Contains(r.warned, c.id) {
			r.act(c)
		}
	}
}

func (r *round) act(c Placed) {
	t := &r.turn
	t.id = c.id
	t.at = c.At
	if !t.present() {
		t.at = r.pushed[c.id] // another creature may have moved it
	}
	if !t.present() {
		return // it has been killed
	}
	if self := t.Self(); self.dazed > 0 || self.asleep {
		t.rest()
		return
	}
	intent := c.kind.Behaviour.Decide(Situation{t})
	t.why = intent.Why
	if intent.Action != nil {
		if err := intent.Action.Perform(t); err != nil && t.present() {
			t.Report(refusal(t.Self(), err), t.at) // it loses its turn
		}
	}
	if c.kind.Food != nil && t.present() {
		t.getHungry()
		t.eatOrStarve(c.kind.Food)
	}
}

// rest is the turn of a creature that is dazed or asleep.
func (t *Turn) rest() {
	switch self := t.Self(); {
	case self.dazed > 0:
		t.change(func(c *Creature) { c.dazed-- })
	case t.round.wakes(t):
		t.change(func(c *Creature) { c.asleep = false })
		t.Report(Deed{Actor: self, Verb: "wake up", Rule: "Something has come near it. Waking takes its turn."}, t.at)
	}
}

// wakes reports whether a sleeper hears the player, smells its lure, or is woken by another enemy.
func (r *round) wakes(sleeper *Turn) bool {
	self := sleeper.Self()
	level, within := &r.world.level, r.world.ruleset.WakeRange
	if r.noise == nil {
		carriesSound := func(p grid.Point) bool { return !level.opaque(p) }
		r.noise = new(grid.Flood(level, []grid.Point{r.world.at}, within, carriesSound))
	}
	if _, hears := r.noise.At(self.At); hears {
		return true
	}
	if lure := self.kind.Lure; lure != nil {
		if _, smells := sleeper.Situation().Toward(lure, within); smells {
			return true
		}
	}
	return self.Hostile() && r.enemyWasAwakeNear(self.At)
}

// enemyWasAwakeNear looks two steps round a square, as it was when the round began.
func (r *round) enemyWasAwakeNear(at grid.Point) bool {
	before := &r.before.level
	for _, near := range at.Neighbours() {
		if !before.Contains(near) || before.opaque(near) {
			continue
		}
		beyond := near.Neighbours()
		for _, p := range append(beyond[:], near) {
			if other := before.ActorAt(p); other != nil && other.Hostile() && !other.asleep {
				return true
			}
		}
	}
	return false
}

// getHungry warns of a slow death while there is still time to prevent it.
func (t *Turn) getHungry() {
	const starvingHP = 2
	stamina := max(1, t.Self().kind.Stamina)
	if t.round.world.rounds%stamina != 0 {
		return
	}
	t.setHP(t.Self().hp - 1)
	if stamina > 1 && t.Self().hp <= starvingHP && !destroyed(t.Self()) {
		verb := "need " + t.Self().kind.Food.Some(1) + " soon"
		t.Report(Deed{Actor: t.Self(), Verb: verb, Rule: "Hunger takes its HP."}, t.at)
	}
}

// eatOrStarve lets a creature eat what lies on its square. Only after that can it starve.
func (t *Turn) eatOrStarve(food *Kind) {
	things := t.Level().ThingsAt(t.at)
	if place := things.Find(food); place >= 0 {
		meal := things.At(place)
		bite := t.Heal(meal.hp)
		rest := meal.withHP(meal.hp - bite)
		if rest.hp == 0 { // the one case where 0 HP is the end
			t.Level().setThings(t.at, things.Without(place))
		} else {
			t.Level().setThings(t.at, things.replacing(place, rest))
		}
		t.Report(ate{t.Self(), rest, bite}, t.at)
	}
	if destroyed(t.Self()) {
		t.Report(starved{Deed{Actor: t.Self(), Verb: "starve", Effect: engine.Destroy}}, t.at)
		t.Level().removeActor(t.at)
	}
}
