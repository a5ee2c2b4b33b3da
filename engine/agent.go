package engine

import "robotworld/engine/grid"

// Agent is a program that plays. Package arena plays one over many seeds.
type Agent interface {
	// Act chooses the action for one turn.
	Act(seen Observation) Action
}

// AgentFunc makes an [Agent] of a function.
type AgentFunc func(seen Observation) Action

// Act calls f.
func (f AgentFunc) Act(seen Observation) Action { return f(seen) }

// Observation is what a player knows on one turn: never the dice, and nothing
// that is still unseen. Each method is that of [View].
//
// A game that has more to tell gives an observation of its own type, which an
// agent for that game gets with a type assertion; see [Observable].
type Observation interface {
	Board() grid.Grid[Square]
	Player() grid.Point
	Look(p grid.Point) string
	Survey() string
}

// Observable is a [World] that chooses what an [Agent] is given.
type Observable interface {
	// Observe returns all that the player knows. No method of the result may
	// lead to more, so a world with secrets must not return itself.
	Observe() Observation
}

// Observe returns what an [Agent] is given in a world.
func Observe(world World) Observation {
	if observable, ok := world.(Observable); ok {
		return observable.Observe()
	}
	return plainObservation{world}
}

// plainObservation has only the methods of [Observation], so no type assertion
// can turn it back into the world.
type plainObservation struct{ world World }

func (o plainObservation) Board() grid.Grid[Square] { return o.world.Board() }
func (o plainObservation) Player() grid.Point       { return o.world.Player() }
func (o plainObservation) Look(p grid.Point) string { return o.world.Look(p) }
func (o plainObservation) Survey() string           { return o.world.Survey() }
