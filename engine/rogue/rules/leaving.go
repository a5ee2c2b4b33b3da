package rules

import (
	"errors"
	"fmt"
	"strconv"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// Offer is something that gold buys at the stairs.
type Offer struct {
	Price int
	Goods
}

// Goods are what an [Offer] gives.
type Goods interface {
	// Describe returns the kind that stands for them, their name without an article, and a sentence on what they do.
	Describe(v View) (kind *Kind, name, about string)
	// Check says why the player could not take them now, or is nil.
	Check(v View) error
	// Deliver gives them to him.
	Deliver(t *Turn)
}

// Descent is the [Action] of going down the stairs that the player stands on. Its
// value is the number of the offer that he buys first, from 1, or 0 for none.
type Descent int

// Descending is the [Move] of a [Descent].
var Descending = Move{Name: "descend", Letters: "c", Read: func(moves string) (Action, string, error) {
	if len(moves) == 1 {
		return nil, "", cutShort(moves)
	}
	offer, err := strconv.Atoi(moves[1:2])
	if err != nil {
		return nil, "", notAMove(moves)
	}
	return Descent(offer), moves[2:], nil
}}

// Token implements [engine.Action]: a c, for climb, and the number.
func (d Descent) Token() string { return Descending.Letters + strconv.Itoa(int(d)) }

// Perform implements [Action].
func (d Descent) Perform(t *Turn) error {
	if err := t.View().CheckDescent(d); err != nil {
		return err
	}
	if d > 0 {
		offer := t.View().Offers()[d-1]
		_, name, about := offer.Describe(t.View())
		t.Pay(offer.Price)
		t.Report(Remark{Clause: fmt.Sprintf("you pay %d gold for the %s", offer.Price, name), Rule: about})
		offer.Deliver(t)
	}
	return t.TakeStairs()
}

// TakeStairs takes the player, on his own turn, to the entrance of the next level.
func (t *Turn) TakeStairs() error {
	w := t.round.world
	if t != &t.round.turn || t.id != playerID || !t.present() || len(w.below) == 0 {
		return errors.New("there is no way down")
	}
	applyAll(w.ruleset.OnLeaving, t)
	w.enterNextLevel(t.Self().Creature)
	t.at = w.at
	clause := fmt.Sprint("you take the stairs down to level ", w.depth)
	if title := t.View().Title(); title != "" {
		clause += ", " + title
	}
	t.Report(Remark{
		Clause:  clause,
		Rule:    "Stairs lead one way, and the creatures here first act next round.",
		Drawing: t.Self().Cue(engine.Teleport, t.at),
	})
	return nil
}

// Win ends the game, unless the player is already dead.
func (t *Turn) Win() {
	if w := t.round.world; w.status == engine.Playing {
		applyAll(w.ruleset.OnLeaving, t)
		w.status = engine.Won
	}
}

// OnStairs reports whether the player stands on the way down, and so may choose a [Descent].
func (v View) OnStairs() bool {
	w := v.w
	return w.status == engine.Playing && len(w.below) > 0 && w.level.ThingsAt(w.at).Has(w.ruleset.Quest.Stairs)
}

// Offers lists what is for sale, while the player is on the stairs. The caller must not change them.
func (v View) Offers() []Offer {
	if !v.OnStairs() {
		return nil
	}
	return v.w.level.offers
}

// CheckDescent says why a descent would be refused, or is nil.
func (v View) CheckDescent(d Descent) error {
	offers := v.Offers()
	switch {
	case !v.OnStairs():
		return errors.New("you are not on the stairs")
	case d == 0:
		return nil
	case d < 0 || int(d) > len(offers):
		return fmt.Errorf("there is no offer number %d", d)
	case offers[d-1].Price > v.Player().Wealth():
		return fmt.Errorf("you need %d more gold", offers[d-1].Price-v.Player().Wealth())
	}
	return offers[d-1].Check(v)
}

// Rescue says what comes of leaving a level with tame creatures near.
type Rescue struct {
	Within int // steps
	HP     int // that each adds to the player's maximum
}

// Escort lists the tame creatures in sight that the player would rescue if he left the level from his square.
func (v View) Escort() (near []Placed) {
	walk := grid.Flood(v, []grid.Point{v.w.at}, v.w.ruleset.Rescue.Within, v.w.level.walkable)
	for _, c := range v.CreaturesInSight() {
		if _, reached := walk.At(c.At); reached && c.kind.Tame {
			near = append(near, c)
		}
	}
	return near
}

// RescueEscort takes the [View.Escort] off the level, and rewards the player for each.
func RescueEscort(player *Turn) {
	gain := player.ruleset().Rescue.HP
	for _, friend := range player.View().Escort() {
		player.round.world.career.Rescued++
		player.Level().eraseActor(friend.At)
		player.Grow(gain)
		rule := fmt.Sprintf("Each that you rescue adds %d to your maximum HP.", gain)
		player.Report(Deed{Actor: friend, Verb: "get away with you", Rule: rule})
	}
}
