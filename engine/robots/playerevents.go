package robots

import (
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
)

// playerName is how the events speak of a player.
type playerName struct {
	index int
	alone bool
}

func (w *World) nameOf(index int) playerName { return playerName{index, len(w.players) == 1} }

func (n playerName) String() string {
	if n.alone {
		return "you"
	}
	return fmt.Sprint("player ", n.index+1)
}

// does puts a regular verb after the player: "you move", "player 2 moves".
func (n playerName) does(verb string) string {
	if n.alone {
		return "you " + verb
	}
	return n.String() + " " + verb + "s"
}

func (n playerName) cue(effect engine.Effect, from, to grid.Point) engine.Cue {
	id := engine.PieceID(n.index + 1)
	kind := playerKinds[n.index]
	return engine.Cue{Effect: effect, Piece: id, Kind: kind.Name, From: from, To: to}
}

type playerMoved struct {
	player    playerName
	from      grid.Point
	direction grid.Direction
}

func (e playerMoved) Tell(int) string {
	if e.direction == grid.Stay {
		return e.player.does("stay") + " put"
	}
	return e.player.does("move") + " " + e.direction.String()
}

func (e playerMoved) Explain() string {
	if e.direction == grid.Stay {
		return engine.Sentence(fmt.Sprintf("%s at %s, which counts as a move", e.Tell(1), e.from.Place()))
	}
	return engine.Sentence(fmt.Sprintf("%s to %s", e.Tell(1), e.from.Step(e.direction).Place()))
}

func (e playerMoved) Cue() engine.Cue {
	if e.direction == grid.Stay {
		return e.player.cue(engine.NoEffect, e.from, e.from)
	}
	return e.player.cue(engine.Slide, e.from, e.from.Step(e.direction))
}

type playerTeleported struct {
	player   playerName
	from, to grid.Point
}

func (e playerTeleported) Tell(int) string {
	return fmt.Sprintf("the portal sends %s to %s", e.player, e.to.Place())
}

func (e playerTeleported) Explain() string {
	return engine.Sentence(e.Tell(1)) + " Every empty square was equally likely."
}

func (e playerTeleported) Cue() engine.Cue { return e.player.cue(engine.Teleport, e.from, e.to) }

type playerCrashed struct {
	player   playerName
	at       grid.Point
	obstacle string
}

func (e playerCrashed) Tell(int) string {
	return e.player.does("run") + " into " + engine.WithArticle(e.obstacle)
}

func (e playerCrashed) Explain() string {
	return engine.Sentence(e.Tell(1)) + " A crash destroys a player, and the robots do not move."
}

func (e playerCrashed) Cue() engine.Cue { return e.player.cue(engine.Destroy, e.at, e.at) }

type playerCaught struct {
	player playerName
	robot  Robot
}

func (e playerCaught) Tell(int) string {
	return fmt.Sprintf("%s catches %s", engine.WithArticle(e.robot.Label), e.player)
}

func (e playerCaught) Explain() string {
	const rule = " A robot destroys the player that it lands on, whatever becomes of the robot."
	return engine.Sentence(e.Tell(1)+" at "+e.robot.At.Place()) + rule
}

func (e playerCaught) Cue() engine.Cue { return e.player.cue(engine.Destroy, e.robot.At, e.robot.At) }
