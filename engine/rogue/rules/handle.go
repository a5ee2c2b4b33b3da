package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Verb is something that can be done to a thing at hand.
type Verb uint8

// The verbs. PickUp and Strike are done to a thing on the actor's square, Drop
// and Use to one that he carries.
const (
	PickUp Verb = iota
	Drop
	Use
	Strike
)

var verbWords = [...]string{PickUp: "pick up", Drop: "drop", Use: "use", Strike: "strike"}

func (v Verb) valid() bool { return int(v) < len(verbWords) }

// String returns the verb as it is said: "pick up".
func (v Verb) String() string {
	if !v.valid() {
		return "handle"
	}
	return verbWords[v]
}

// isForPack reports whether v names an item in the pack, and not one on the square.
func (v Verb) isForPack() bool { return v == Drop || v == Use }

// check says why v cannot be done to an item, or is nil.
func (v Verb) check(item Item) error {
	switch kind := item.kind; {
	case v == PickUp && (kind.Terrain != nil || kind.Fixed):
		return errors.New(kind.The() + " cannot be picked up")
	case v == Use && kind.Effect == nil && kind.Tool != nil:
		return errors.New(kind.The() + " must be aimed in a direction")
	case v == Use && kind.Effect == nil:
		return errors.New("there is no way to use " + kind.The())
	case v == Use && item.inUse:
		return errors.New(kind.The() + " is already in use")
	}
	return nil
}

// atHand returns the items that v can name, or an error if there are none.
func (v Verb) atHand(actor *Creature, floor Pile) (Pile, error) {
	switch {
	case !v.valid():
		return Pile{}, errForeignMove
	case v.isForPack() && actor.pack.Len() == 0:
		return Pile{}, fmt.Errorf("you carry nothing to %v", v)
	case v.isForPack():
		return actor.pack, nil
	case floor.Len() == 0:
		return Pile{}, fmt.Errorf("there is nothing here to %v", v)
	}
	return floor, nil
}

// Allows reports whether v could be done to the item, if it were at hand.
func (v Verb) Allows(item Item) bool { return v.valid() && v.check(item) == nil }

// Targets lists what an actor on floor can do v to. If that is nothing, the error says why.
func (v Verb) Targets(actor *Creature, floor Pile) ([]Batch, error) {
	things, err := v.atHand(actor, floor)
	if err != nil {
		return nil, err
	}
	targets := slices.DeleteFunc(slices.Collect(things.Batches()), func(b Batch) bool { return !v.Allows(b.Item) })
	switch {
	case len(targets) > 0:
		return targets, nil
	case things.Len() == 1 || !v.isForPack():
		return nil, v.check(things.At(0))
	}
	return nil, errors.New("nothing that you carry can be used now")
}

// Handle is the [Action] of doing a verb to one thing.
type Handle struct {
	Verb  Verb
	Place int // from 0: down the things on the square, or along the pack
}

// Perform implements [Action].
func (h Handle) Perform(t *Turn) error {
	things, err := h.Verb.atHand(t.Self().Creature, t.Level().ThingsAt(t.at))
	if err != nil {
		return err
	}
	if h.Place < 0 || h.Place >= things.Len() {
		return fmt.Errorf("there is no thing number %d to %v", h.Place+1, h.Verb)
	}
	item := things.At(h.Place)
	if err := h.Verb.check(item); err != nil {
		return err
	}
	switch h.Verb {
	case PickUp:
		return pickUp(t, item)
	case Use:
		return use(t, item, h.Place)
	case Drop:
		t.Level().lay(t.at, t.TakeFromPack(h.Place))
		t.Report(&handled{actor: t.Self(), verb: Drop, item: item, why: t.why}, t.at)
	case Strike:
		t.StrikeItem(t.at, item, BlowOf(t.Self()))
	}
	return nil
}

func pickUp(t *Turn, item Item) error {
	if t.id == playerID {
		if err := t.View().CheckRoomFor(item.kind); err != nil {
			return err
		}
	}
	if err := t.TakeFromFloor(t.at, item); err != nil {
		return err
	}
	t.Hold(item)
	t.Report(&handled{actor: t.Self(), verb: PickUp, item: item, why: t.why}, t.at)
	return nil
}

// use reports first, so that the use is told before whatever comes of it.
func use(t *Turn, item Item, place int) (err error) {
	effect, told := item.kind.Effect, len(t.round.events)
	event := &handled{actor: t.Self(), verb: Use, item: item, why: t.why}
	t.Report(event, t.at)
	event.outcome, err = effect.Apply(t, place)
	if err != nil {
		t.round.events = t.round.events[:told]
	}
	return err
}

const verbLetters = "gdus" // get, drop, use, strike: in the order of the verbs

// Handling is the [Move] of a [Handle].
var Handling = Move{Name: "handle", Letters: verbLetters, Read: readHandle}

// Token implements [engine.Action]: the verb's letter, then the place.
func (h Handle) Token() string { return verbLetters[h.Verb:h.Verb+1] + placeToken(h.Place) }

func readHandle(moves string) (Action, string, error) {
	place, rest, err := readPlace(moves)
	if err != nil {
		return nil, "", err
	}
	return Handle{Verb(strings.IndexByte(verbLetters, moves[0])), place}, rest, nil
}

// Exchange is the [Action] of leaving one carried thing and picking up the
// topmost that can be, in one turn. Its value is a place along the pack, from 0.
type Exchange int

// Exchanging is the [Move] of an [Exchange].
var Exchanging = Move{Name: "exchange", Letters: "x", Read: func(moves string) (Action, string, error) {
	place, rest, err := readPlace(moves)
	return Exchange(place), rest, err
}}

// Token implements [engine.Action]: an x, and the place as in a [Handle].
func (e Exchange) Token() string { return Exchanging.Letters + placeToken(int(e)) }

// Perform implements [Action].
func (e Exchange) Perform(t *Turn) error {
	found, err := PickUp.Targets(t.Self().Creature, t.Level().ThingsAt(t.at))
	if err != nil {
		return err
	}
	if err := (Handle{Drop, int(e)}).Perform(t); err != nil {
		return err
	}
	return pickUp(t, found[0].Item)
}
