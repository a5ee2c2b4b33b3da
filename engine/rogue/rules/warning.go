package rules

import (
	"slices"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Warner is a [Behaviour] that shows where it will strike. With [Ruleset.MarksThreats]
// those squares are marked, and two rules keep the marks true:
//
//   - It hurts the player only on a square that it had marked when he chose his move.
//   - On such a square it acts before the other creatures do.
//
// The rest is its own part: [Behaviour.Decide] must strike if [Situation.Strikes].
// A hostile creature that is no Warner has the squares beside it marked, as a guess.
type Warner interface {
	Behaviour
	// Reach lists the squares that it would strike on its next turn. They must not
	// depend on where other creatures or the player stand, and it must change nothing.
	Reach(s Situation) []grid.Point
	// Plan says in a sentence what it is about to do, or is "".
	Plan(s Situation) string
}

// Strikes reports whether the player has ended on a square that the creature marked, and can still reach.
func (s Situation) Strikes() bool {
	r, self := s.turn.round, s.turn.Self()
	return r.mayHurtPlayer(self.Creature) && slices.Contains(r.world.reach(self), r.world.at)
}

// warner returns nil if the kind's behaviour is no [Warner].
func (k *Kind) warner() Warner {
	warner, _ := k.Behaviour.(Warner)
	return warner
}

// mayHurtPlayer is the rule that a [Warner] strikes the player only where it has warned him.
func (r *round) mayHurtPlayer(c *Creature) bool {
	return !r.world.ruleset.MarksThreats || c.kind.warner() == nil || slices.Contains(r.warned, c.id)
}

// situationOf is for asking questions between rounds.
func (w *World) situationOf(c Placed) Situation {
	return Situation{&Turn{round: &round{world: w}, id: c.id, at: c.At}}
}

// reach lists the squares where a creature would hurt the player in the coming round.
func (w *World) reach(c Placed) []grid.Point {
	if !c.Hostile() || c.asleep || c.dazed > 0 || c.Damage() <= 0 || !BlowOf(c).Lands(w.View().Player()) {
		return nil
	}
	if warner := c.kind.warner(); warner != nil {
		return warner.Reach(w.situationOf(c))
	}
	beside := c.At.Neighbours()
	return beside[:]
}

// strikersAt lists the warners that have marked a square.
func (w *World) strikersAt(p grid.Point) (strikers []engine.PieceID) {
	for _, c := range w.View().ThreatsAt(p) {
		if c.kind.warner() != nil {
			strikers = append(strikers, c.id)
		}
	}
	return strikers
}

// Threat is a marked square, and a creature that would hurt the player there.
type Threat struct {
	At grid.Point
	By Placed
}

// Threats lists where the player would be hurt in the coming round. A square is
// there once for each creature. Only those in sight can strike him.
func (v View) Threats() (threats []Threat) {
	if !v.w.ruleset.MarksThreats || v.w.status != engine.Playing {
		return nil
	}
	for _, c := range v.CreaturesInSight() {
		for _, p := range v.w.reach(c) {
			if things, seen := v.ThingsAt(p); seen && things.Walkable() {
				threats = append(threats, Threat{p, c})
			}
		}
	}
	return threats
}

// ThreatsAt returns the creatures that would hurt the player on a square.
func (v View) ThreatsAt(p grid.Point) (by []Placed) {
	for _, threat := range v.Threats() {
		if threat.At == p {
			by = append(by, threat.By)
		}
	}
	return by
}

// PlanOf says in a sentence or two what a creature in sight is about to do, or is "".
func (v View) PlanOf(c Placed) string {
	if v.ActorAt(c.At) != c.Creature {
		return ""
	}
	if c.asleep {
		return "It sleeps until you come within " + engine.Count(v.w.ruleset.WakeRange, "step") + "."
	}
	plan := v.w.plan(c)
	if c.dazed == 0 {
		return plan
	}
	return strings.TrimSpace("It is dazed, and loses " + engine.Count(c.dazed, "turn") + ". " + plan)
}

// plan is what a [Warner] says of its next turn. A dazed one tells only of a strike that is put off.
func (w *World) plan(c Placed) string {
	warner := c.kind.warner()
	if warner == nil {
		return ""
	}
	s := w.situationOf(c)
	if c.dazed > 0 && warner.Reach(s) == nil {
		return ""
	}
	return warner.Plan(s)
}

// AnnounceEachTime tells the player of the dangers that were not in sight a round ago.
func AnnounceEachTime(t *Turn, dangers []Placed) {
	known := t.round.before.View().CreaturesInSight()
	for _, c := range dangers {
		if !slices.ContainsFunc(known, func(k Placed) bool { return k.id == c.id }) {
			t.Report(sighted{Deed{Actor: c, Verb: "come into view"}})
		}
	}
}

// AnnounceOnce tells of a danger only the first time, and not of one that he has just seen
// being made. It suits open levels, where the same enemies come and go behind pillars.
func AnnounceOnce(t *Turn, dangers []Placed) {
	met := &t.round.world.knowledge.met
	var strangers []Placed
	for _, c := range dangers {
		justMade := c.id > t.round.before.lastID
		if !met.At(int(c.id)) && !justMade {
			strangers = append(strangers, c)
		}
		met.Set(int(c.id), true)
	}
	if strangers != nil {
		AnnounceEachTime(t, strangers)
	}
}
