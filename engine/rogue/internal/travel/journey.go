// Package travel walks the player to far squares. It is no part of the rules: a
// link holds only the steps. It has only a [rules.View], so no route uses a secret.
package travel

import (
	"errors"
	"slices"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/rules"
)

// ErrArrived ends a journey that went as planned.
var ErrArrived = errors.New("you have arrived")

// How long a journey puts up with peaceful creatures in its way.
const (
	mostWaits    = 3  // in a row
	mostSetbacks = 30 // in all, so that every journey ends
)

// Journey walks the player somewhere, one ordinary action at a time.
type Journey struct {
	guide guide
	route []grid.Point // the squares still to go

	last            *Map             // where the latest action was chosen; nil before the first
	knownDangers    []engine.PieceID // those that he set out in spite of
	waits, setbacks int
	staysOnLevel    bool
}

func newJourney(v rules.View, g guide) *Journey {
	j := &Journey{guide: g}
	for _, danger := range v.Dangers() {
		j.knownDangers = append(j.knownDangers, danger.ID())
	}
	return j
}

// Continue returns the action to play now. An error ends the journey and says why.
func (j *Journey) Continue(v rules.View) (engine.Action, error) {
	m := Map{v}
	if err := j.reasonToStop(m); err != nil {
		return nil, err
	}
	j.last = &m
	if len(j.route) > 0 && j.route[0] == m.Player().At {
		j.route = j.route[1:]
		j.waits = 0
	}
	if err := j.updateRoute(m); err != nil {
		return nil, err
	}
	return j.advance(m, j.route[0])
}

func (j *Journey) reasonToStop(m Map) error {
	switch {
	case j.last != nil && (m.Status() == engine.Won || depth(m) != depth(*j.last)):
		return ErrArrived
	case m.Status() != engine.Playing:
		return engine.ErrGameOver
	case j.last == nil:
		return nil // nothing prevents setting out
	case j.guide.arrived(*j.last, m):
		return ErrArrived
	case m.Player().HP() < j.last.Player().HP():
		return errors.New("you are under attack")
	case j.setbacks > mostSetbacks:
		return errors.New("the way is too crowded")
	}
	here := m.Player().At
	if by := m.ThreatsAt(here); by != nil {
		return errors.New(by[0].Kind().Some(1) + " threatens your square")
	}
	for _, danger := range m.Dangers() {
		if here.StraightSteps(danger.At) == 1 {
			return errors.New(danger.Kind().Some(1) + " is next to you")
		}
		if !slices.Contains(j.knownDangers, danger.ID()) {
			return errors.New("there is " + danger.Kind().Some(1) + " " + here.Bearing(danger.At))
		}
	}
	return nil
}

func depth(m Map) int {
	depth, _ := m.Depth()
	return depth
}

// updateRoute plans anew only when it must. Otherwise the player would go back
// and forth between two ways as creatures come and go.
func (j *Journey) updateRoute(m Map) (err error) {
	if len(j.route) > 0 && m.Player().At.StraightSteps(j.route[0]) == 1 && j.guide.wants(m, j.route[len(j.route)-1]) {
		if !m.isOccupied(j.route[0]) && !m.isMarked(j.route[0]) {
			return nil
		}
		j.setbacks++
	}
	j.route, err = j.guide.plan(m)
	return err
}

// advance steps onto next, unless that would be an attack or be refused.
func (j *Journey) advance(m Map, next grid.Point) (engine.Action, error) {
	here, threats := m.Player().At, m.ThreatsAt(next)
	switch other := m.ActorAt(next); {
	case m.isOccupied(next) && (other.Hostile() || j.waits == mostWaits):
		return nil, errors.New(other.Kind().Some(1) + " is in the way, " + here.Bearing(next))
	case m.isOccupied(next):
		j.waits++
		return rules.Wait, nil
	case threats != nil:
		return nil, errors.New(threats[0].Kind().Some(1) + " would hurt you on the next square")
	case j.staysOnLevel && m.Holds(next, m.Ruleset().Quest.Stairs) && !m.things(next).Walkable():
		return nil, m.stopAtStairs(next)
	case m.things(next).Breakable():
		wall := m.things(next).Terrain().Some(1)
		return nil, errors.New(wall + " is in the way, " + here.Bearing(next) + "; step at it to break it")
	case m.Holds(next, m.Ruleset().Quest.Exit) && m.CheckExit() != nil:
		return nil, m.CheckExit()
	}
	return rules.Walk(here.Toward(next)), nil
}
