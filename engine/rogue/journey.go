package rogue

import (
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/rogue/internal/travel"
)

// ErrArrived ends a journey that went as planned.
var ErrArrived = travel.ErrArrived

// Journey walks the player somewhere, one ordinary action at a time. It is no
// part of the rules: a link holds only the steps.
type Journey struct{ steps *travel.Journey }

// Travel starts a journey to one square.
func (o Observation) Travel(to grid.Point) *Journey { return &Journey{travel.To(o.view, to)} }

// Explore starts a journey to useful things and unseen ground. If there are
// none, or the player has the amulet and knows the exit, it leads to his goal.
func (o Observation) Explore() *Journey { return &Journey{travel.Explore(o.view)} }

// ExploreLevel is [Observation.Explore] for a person: it stops beside the
// stairs, and says what is left on the level.
func (o Observation) ExploreLevel() *Journey { return &Journey{travel.ExploreLevel(o.view)} }

// Continue returns the action to play now that the last one has been played. An
// error ends the journey and says why, in words for the player: it is
// [ErrArrived] if all went as planned.
func (j *Journey) Continue(now Observation) (engine.Action, error) { return j.steps.Continue(now.view) }
