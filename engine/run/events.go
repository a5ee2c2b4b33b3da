package run

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// The pieces that events move. Robots have numbers of their own, from 3.
const (
	heapPiece   engine.PieceID = -1
	playerPiece engine.PieceID = 1
)

func playerCue(effect engine.Effect, from, to grid.Point) engine.Cue {
	return engine.Cue{Effect: effect, Piece: playerPiece, Kind: "player", From: from, To: to}
}

func endCue(r robots.Robot) engine.Cue {
	return engine.Cue{Effect: engine.Destroy, Piece: r.ID, Kind: r.Name, From: r.At, To: r.At}
}

// note is an event that is told once, however often it happens.
type note struct {
	clause string
	rule   string // a sentence
	cue    engine.Cue
}

func (e note) Tell(int) string { return e.clause }
func (e note) Explain() string { return engine.Sentence(e.clause) + " " + e.rule }
func (e note) Cue() engine.Cue { return e.cue }

// wrecker is something other than a crash that wrecks robots.
type wrecker struct {
	one     string // "a mine"
	several string // "mines"; "" for what the player has just one of
}

// wrecked is the end of a robot by a wrecker.
type wrecked struct {
	robot robots.Robot
	by    wrecker
	from  grid.Point // where the wrecker is, which tells it from another of its kind
}

func (e wrecked) Tell(n int) string { return e.TellBy(1, n) }

func (e wrecked) TellBy(wreckers, n int) string {
	if wreckers > 1 && e.by.several != "" {
		return fmt.Sprint(wreckers, " ", e.by.several, " wreck ", engine.Count(n, "robot"))
	}
	return e.by.one + " wrecks " + engine.Count(n, "robot")
}

func (e wrecked) Cue() engine.Cue {
	cue := endCue(e.robot)
	cue.Doer = engine.PieceID(e.from.Y*grid.MaxSide + e.from.X)
	cue.Teller = e
	return cue
}

func (e wrecked) Explain() string {
	return engine.Sentence(fmt.Sprintf("%s wrecks the %s at %s", e.by.one, e.robot.Label, e.robot.At.Place()))
}

// exploded is the blast of a bomber.
type exploded struct{ note }

func (e exploded) Tell(n int) string {
	if n == 1 {
		return e.clause
	}
	return fmt.Sprint(n, " bombers explode")
}

type ranOutOfPower struct{ robot robots.Robot }

func (e ranOutOfPower) Tell(n int) string {
	return engine.Count(n, "stuck robot") + " ran out of power"
}
func (e ranOutOfPower) Cue() engine.Cue { return endCue(e.robot) }

func (e ranOutOfPower) Explain() string {
	const message = "The %s at %s cannot reach you, and runs out of power. That earns nothing."
	return fmt.Sprintf(message, e.robot.Label, e.robot.At.Place())
}

// Waited is the first event of a [WaitOut].
type Waited struct {
	Rounds    []Round
	Teleports int // that it earned
}

// Round is one part of a wait, for a page to show after the other.
type Round struct {
	After  *World
	Events []engine.Event
}

// Tell implements [engine.Event].
func (e Waited) Tell(int) string {
	if e.Teleports == 0 {
		return "you wait it out"
	}
	return "you wait it out and earn " + engine.Count(e.Teleports, "safe teleport")
}

// Explain implements [engine.Event].
func (e Waited) Explain() string {
	const message = "You stay for %s. If you live, the wrecks earn safe teleports, up to a cap."
	return fmt.Sprintf(message, engine.Count(len(e.Rounds), "round"))
}

// Cue implements [engine.Event].
func (Waited) Cue() engine.Cue { return engine.Cue{Kind: "player"} }

// Began is the event of a [Choose].
type Began struct{ note }
