package rules

import (
	"fmt"
	"strings"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// attack is what the events of one blow have in common. Each is an [engine.GroupTeller].
type attack struct {
	attacker Placed
	blow     Blow
	target   Thing          // as the blow left it
	piece    engine.PieceID // of the target, if it is an actor
	at       grid.Point
	why      string
}

// withDoer adds the attacker to a cue, so that attackers are counted apart from their targets.
func (a attack) withDoer(cue engine.Cue, teller engine.GroupTeller) engine.Cue {
	cue.Doer = a.attacker.id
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
		_, targets, _ := strings.Cut(e.target.Kind().Some(n), " ")
		return e.attacker.kind.Does(attackers, "attack") + " " + targets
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
	return fmt.Sprintf("That was the end of %s, at %s: whatever falls under 0 HP is gone, and drops all that it carried.",
		e.target.Kind().The(), e.at.Place())
}

func (e slain) Cue() engine.Cue {
	cue := engine.Cue{Effect: engine.Destroy, Piece: e.piece, Kind: e.target.Kind().Name, From: e.at, To: e.at}
	return e.withDoer(cue, e)
}
