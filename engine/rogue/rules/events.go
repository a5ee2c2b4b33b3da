package rules

import (
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Remark is the simplest [engine.Event]: it reads the same however often it happens.
type Remark struct {
	Clause  string     // what happened: "you wait"
	Rule    string     // a sentence that explains it
	Drawing engine.Cue // may be left out
}

// Tell implements [engine.Event].
func (e Remark) Tell(int) string { return e.Clause }

// Explain implements [engine.Event].
func (e Remark) Explain() string { return strings.TrimSpace(engine.Sentence(e.Clause) + " " + e.Rule) }

// Cue implements [engine.Event].
func (e Remark) Cue() engine.Cue { return e.Drawing }

// Deed is something that a creature does. Several alike are told as one: "3 spiders wake up".
type Deed struct {
	Actor  Placed
	Verb   string // as for several actors: "wake up"
	Rule   string // a sentence that explains it
	Effect engine.Effect
}

// Tell implements [engine.Event].
func (e Deed) Tell(n int) string { return e.Actor.kind.Does(n, e.Verb) }

// Explain implements [engine.Event].
func (e Deed) Explain() string {
	return fmt.Sprintf("At %s, %s. %s", e.Actor.At.Place(), e.Tell(1), e.Rule)
}

// Cue implements [engine.Event].
func (e Deed) Cue() engine.Cue { return e.Actor.Cue(e.Effect, e.Actor.At) }

// moved is a step by any actor.
type moved struct {
	actor     Placed
	to        grid.Point
	why       string
	afterKill bool
}

func (e moved) isLeap() bool { return e.actor.At.StraightSteps(e.to) > 1 }

func (e moved) Tell(int) string {
	if !e.isPlainStep() {
		return ""
	}
	return "you step " + e.actor.At.Toward(e.to).String()
}

func (e moved) Explain() string {
	if e.isLeap() {
		return fmt.Sprintf("%s moved %s, because %s.", e.actor.Subject(), e.actor.At.Bearing(e.to), e.why)
	}
	return fmt.Sprintf("%s stepped %v, because %s.", e.actor.Subject(), e.actor.At.Toward(e.to), e.why)
}

func (e moved) Cue() engine.Cue {
	cue := e.actor.Cue(engine.Slide, e.to)
	cue.PlainStep = e.isPlainStep()
	return cue
}

// isPlainStep is false after a kill or a leap, because their own events tell of them.
func (e moved) isPlainStep() bool { return e.actor.IsPlayer() && !e.afterKill && !e.isLeap() }

// refusal is the event of a creature's action that the rules did not allow.
func refusal(actor Placed, reason error) Remark {
	rule := fmt.Sprintf("%s lost its turn, as its action was refused: “%v”.", actor.Subject(), reason)
	return Remark{Rule: rule, Drawing: actor.Cue(engine.NoEffect, actor.At)}
}

// sighted is a hostile creature that was not in sight a round ago.
type sighted struct{ Deed }

func (e sighted) Explain() string { return e.Actor.Subject() + " is now in your line of sight." }

// handled is an item picked up, dropped or used.
type handled struct {
	actor   Placed
	verb    Verb
	item    Item
	outcome string // see [Effect]
	why     string
}

func (e *handled) Tell(n int) string {
	kind, word := e.item.kind, e.verb.String()
	if e.verb == Use {
		word = kind.Effect.Verb()
	}
	switch {
	case !e.actor.IsPlayer():
		return e.actor.kind.Does(n, word) + " " + kind.Some(n)
	case kind.Money:
		return fmt.Sprintf("you %s %d %s", word, kind.Worth, kind.Name)
	case e.outcome != "":
		return fmt.Sprintf("you %s %s and %s", word, kind.The(), e.outcome)
	}
	return "you " + word + " " + kind.The() + e.item.Note()
}

func (e *handled) Explain() string {
	deed := e.verb.String() + " " + e.item.kind.The()
	return fmt.Sprintf("%s spent the turn to %s, because %s.", e.actor.Subject(), deed, e.why)
}

func (e *handled) Cue() engine.Cue { return e.actor.Cue(engine.NoEffect, e.actor.At) }

// ate is a creature's meal. Only the last bite is news.
type ate struct {
	actor Placed
	rest  Item
	bite  int
}

func (e ate) Tell(n int) string {
	if e.rest.hp > 0 {
		return ""
	}
	return e.actor.kind.Does(n, "eat") + " " + e.rest.kind.Some(n)
}

func (e ate) Explain() string {
	meal := fmt.Sprintf("ate %d from %s, which has %d left.", e.bite, e.rest.kind.The(), e.rest.hp)
	if e.actor.kind.Stamina > 1 {
		return e.actor.Subject() + " " + meal
	}
	return e.actor.Subject() + " lost 1 HP to hunger, then " + meal
}

func (e ate) Cue() engine.Cue { return e.actor.Cue(engine.NoEffect, e.actor.At) }

// starved is a death by hunger.
type starved struct{ Deed }

func (e starved) Explain() string {
	rate := "a round"
	if rounds := e.Actor.kind.Stamina; rounds > 1 {
		rate = fmt.Sprint("every ", rounds, " rounds")
	}
	return e.Actor.Subject() + " starved: it loses 1 HP " + rate + ", and fell under 0 with nothing to eat."
}

// attack is what the events of one blow have in common. Each is an [engine.GroupTeller].
type attack struct {
	attacker Placed
	doer     engine.PieceID // the attacker, or the trap that gets the blame
	blow     Blow
	target   Thing          // as the blow left it
	piece    engine.PieceID // of the target, if it is an actor
	at       grid.Point
	why      string
}

// withDoer adds the attacker to a cue, so that attackers are counted apart from their targets.
func (a attack) withDoer(cue engine.Cue, teller engine.GroupTeller) engine.Cue {
	cue.Doer = a.doer
	cue.Teller = teller
	return cue
}

// tell says that so many attackers did verb to n targets.
func (a attack) tell(attackers, n int, verb string) string {
	if a.attacker.IsPlayer() && n == 1 {
		return "you " + verb + " " + a.target.Kind().The()
	}
	return a.attacker.kind.Does(attackers, verb) + " " + a.target.Kind().Some(n)
}

func (a attack) explain(comparison, outcome string) string {
	return fmt.Sprintf("%s attacked %s, because %s. Attack %d is %s than defence %d, so %s.",
		a.attacker.Subject(), a.target.Kind().The(), a.why, a.blow.Attack, comparison, a.target.Defence(), outcome)
}

// missed is an attack that was too weak.
type missed struct{ attack }

func (e missed) Tell(n int) string              { return e.TellBy(n, n) }
func (e missed) TellBy(attackers, n int) string { return e.tell(attackers, n, "fail to hurt") }
func (e missed) Explain() string                { return e.explain("no higher", "nothing happened") }
func (e missed) Cue() engine.Cue                { return e.withDoer(e.attacker.Cue(engine.Miss, e.at), e) }

// hit is an attack that landed. If it was the last, [slain] does the telling.
type hit struct{ attack }

func (e hit) Tell(n int) string { return e.TellBy(n, n) }

func (e hit) TellBy(attackers, n int) string {
	betweenOthers := !e.attacker.IsPlayer() && e.piece != playerID
	switch {
	case destroyed(e.target):
		return ""
	case betweenOthers && attackers > 1: // they may share a target, so it is not counted
		return e.attacker.kind.Does(attackers, "attack") + " " + e.target.Kind().several()
	case betweenOthers:
		return e.tell(attackers, n, "attack")
	case n > 1:
		return fmt.Sprint(e.tell(attackers, n, "hit"), " for ", e.blow.Damage, " each")
	}
	return fmt.Sprint(e.tell(attackers, n, "hit"), " for ", e.blow.Damage)
}

func (e hit) Explain() string {
	return e.explain("higher", fmt.Sprintf("the blow took %d HP and left %d", e.blow.Damage, e.target.HP()))
}

func (e hit) Cue() engine.Cue { return e.withDoer(e.attacker.Cue(engine.Hit, e.at), e) }

// slain is the end of any thing by a blow.
type slain struct{ attack }

func (e slain) Tell(n int) string { return e.TellBy(n, n) }

func (e slain) TellBy(attackers, n int) string {
	if e.target.Kind().Acts() {
		return e.tell(attackers, n, "kill")
	}
	return e.tell(attackers, n, "smash")
}

func (e slain) Explain() string {
	const rule = "whatever falls under 0 HP is gone, and drops all that it carried"
	return fmt.Sprintf("That was the end of %s, at %s: %s.", e.target.Kind().The(), e.at.Place(), rule)
}

func (e slain) Cue() engine.Cue {
	cue := engine.Cue{Effect: engine.Destroy, Piece: e.piece, Kind: e.target.Kind().Name, From: e.at, To: e.at}
	return e.withDoer(cue, e)
}
