package robots

import (
	"cmp"
	"fmt"

	"robotworld/engine"
	"robotworld/engine/grid"
)

func (r Robot) cue(effect engine.Effect, from, to grid.Point) engine.Cue {
	return engine.Cue{Effect: effect, Piece: r.ID, Kind: r.Name, From: from, To: to}
}

// robotsDo says that n robots do something: "a robot hits", "2 robots hit".
func robotsDo(n int, verb string) string {
	if n == 1 {
		return "a robot " + verb + "s"
	}
	return fmt.Sprint(n, " robots ", verb)
}

type robotStepped struct {
	robot     Robot // after the step
	from      grid.Point
	direction grid.Direction
	step      int // which of its steps in this turn, from 1
	because   string
	offBoard  bool // the step would have left the board
}

func (robotStepped) Tell(int) string { return "" }

func (e robotStepped) Explain() string {
	subject := fmt.Sprintf("The %s at %s", e.robot.Label, e.from.Place())
	because := cmp.Or(e.because, "that is how it moves")
	switch {
	case e.direction == grid.Stay:
		return fmt.Sprintf("%s stands still: %s.", subject, because)
	case e.offBoard:
		return fmt.Sprintf("%s heads %s: %s. The board ends there, so it stands still.", subject, e.direction, because)
	case e.robot.At == e.from:
		return fmt.Sprintf("%s heads %s: %s. The way is walled off, so it stands still.", subject, e.direction, because)
	case e.step > 1:
		return fmt.Sprintf("%s takes its extra step, %s: %s.", subject, e.direction, because)
	default:
		return fmt.Sprintf("%s steps %s: %s.", subject, e.direction, because)
	}
}

func (e robotStepped) Cue() engine.Cue {
	if e.robot.At == e.from {
		return e.robot.cue(engine.NoEffect, e.from, e.from)
	}
	return e.robot.cue(engine.Slide, e.from, e.robot.At)
}

// crash is a way for a robot to be destroyed.
type crash uint8

const (
	intoScrap crash = iota
	intoEachOther
)

type robotCrashed struct {
	robot Robot
	how   crash
}

func (e robotCrashed) Tell(n int) string {
	if e.how == intoScrap {
		return robotsDo(n, "hit") + " scrap"
	}
	return robotsDo(n, "collide")
}

func (e robotCrashed) Explain() string {
	label := e.robot.Label
	place := e.robot.At.Place()
	if e.how == intoScrap {
		return fmt.Sprintf("The %s hits the scrap at %s. It is destroyed, and the pile stays.", label, place)
	}
	const message = "The %s meets another robot at %s. All robots on that square become one scrap pile."
	return fmt.Sprintf(message, label, place)
}

func (e robotCrashed) Cue() engine.Cue { return e.robot.cue(engine.Destroy, e.robot.At, e.robot.At) }

type robotTeleported struct {
	robot Robot // on the portal
	to    grid.Point
	step  int
}

func (e robotTeleported) Tell(n int) string {
	if e.step > 1 { // told apart, or one robot that teleports twice would count as two
		return robotsDo(n, "teleport") + " after an extra step"
	}
	return robotsDo(n, "teleport")
}

func (e robotTeleported) Explain() string {
	return fmt.Sprintf("The portal at %s sends the %s to a random empty square, %s. Robots never crash on a portal.",
		e.robot.At.Place(), e.robot.Label, e.to.Place())
}

func (e robotTeleported) Cue() engine.Cue { return e.robot.cue(engine.Teleport, e.robot.At, e.to) }
