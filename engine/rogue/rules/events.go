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

func (e moved) Tell(int) string {
	if !e.isPlainStep() {
		return ""
	}
	return "you step " + e.actor.At.Toward(e.to).String()
}

func (e moved) Explain() string {
	if e.actor.At.StraightSteps(e.to) > 1 {
		return fmt.Sprintf("%s moved %s, because %s.", e.actor.Subject(), e.actor.At.Bearing(e.to), e.why)
	}
	return fmt.Sprintf("%s stepped %v, because %s.", e.actor.Subject(), e.actor.At.Toward(e.to), e.why)
}

func (e moved) Cue() engine.Cue {
	cue := e.actor.Cue(engine.Slide, e.to)
	cue.PlainStep = e.isPlainStep()
	return cue
}

// isPlainStep is false after a kill or a longer move, because their own events tell of them.
func (e moved) isPlainStep() bool {
	return e.actor.IsPlayer() && !e.afterKill && e.actor.At.StraightSteps(e.to) <= 1
}

// refused is a creature's action that the rules did not allow.
type refused struct {
	actor  Placed
	reason error
}

func (refused) Tell(int) string { return "" }

func (e refused) Explain() string {
	return fmt.Sprintf("%s lost its turn, as its action was refused: “%v”.", e.actor.Subject(), e.reason)
}

func (e refused) Cue() engine.Cue { return e.actor.Cue(engine.NoEffect, e.actor.At) }

// sighted is a hostile creature that was not in sight a round ago.
type sighted struct{ actor Placed }

func (e sighted) Tell(n int) string { return e.actor.kind.Does(n, "come into view") }
func (e sighted) Explain() string   { return e.actor.Subject() + " is now in your line of sight." }
func (e sighted) Cue() engine.Cue   { return e.actor.Cue(engine.NoEffect, e.actor.At) }

// handled is an item picked up, dropped or used.
type handled struct {
	actor   Placed
	verb    Verb
	word    string // for the verb and this item: "drink"
	item    Item
	outcome string // see [Effect]
	why     string
}

func (e *handled) Tell(n int) string {
	kind := e.item.kind
	switch {
	case !e.actor.IsPlayer():
		return e.actor.kind.Does(n, e.word) + " " + kind.Some(n)
	case kind.Money:
		return fmt.Sprintf("you %s %d %s", e.word, kind.Worth, kind.Name)
	case e.outcome != "":
		return fmt.Sprintf("you %s %s and %s", e.word, kind.The(), e.outcome)
	}
	return "you " + e.word + " " + kind.The() + e.item.Note()
}

func (e *handled) Explain() string {
	return fmt.Sprintf("%s spent the turn to %v %s, because %s.", e.actor.Subject(), e.verb, e.item.kind.The(), e.why)
}

func (e *handled) Cue() engine.Cue { return e.actor.Cue(engine.NoEffect, e.actor.At) }

// grazed is a creature's meal. Only the last bite is news.
type grazed struct {
	actor Placed
	rest  Item
	bite  int
}

func (e grazed) Tell(n int) string {
	if e.rest.hp > 0 {
		return ""
	}
	return e.actor.kind.Does(n, "eat") + " " + e.rest.kind.Some(n)
}

func (e grazed) Explain() string {
	if e.actor.kind.Stamina > 1 {
		return fmt.Sprintf("%s ate %d from %s, which has %d left.", e.actor.Subject(), e.bite, e.rest.kind.The(), e.rest.hp)
	}
	return fmt.Sprintf("%s lost 1 HP to hunger, then ate %d from %s, which has %d left.", e.actor.Subject(), e.bite, e.rest.kind.The(), e.rest.hp)
}

func (e grazed) Cue() engine.Cue { return e.actor.Cue(engine.NoEffect, e.actor.At) }

// starved is a death by hunger.
type starved struct{ actor Placed }

func (e starved) Tell(n int) string { return e.actor.kind.Does(n, "starve") }

func (e starved) Explain() string {
	rate := "a round"
	if rounds := e.actor.kind.Stamina; rounds > 1 {
		rate = fmt.Sprint("every ", rounds, " rounds")
	}
	return e.actor.Subject() + " starved: it loses 1 HP " + rate + ", and fell under 0 with nothing to eat."
}

func (e starved) Cue() engine.Cue { return e.actor.Cue(engine.Destroy, e.actor.At) }
