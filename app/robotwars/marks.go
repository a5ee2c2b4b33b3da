package robotwars

import (
	"slices"

	"robotworld/app/link"
	"robotworld/app/play"
	"robotworld/app/view/scene"
	"robotworld/engine"
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// notRobots are all the other kinds, since anybody can add a robot.
var notRobots = []string{"", "player", "player2", "scrap", "portal", "wall", "wreck"}

// IsRobot reports whether the top thing on a square is a robot.
func IsRobot(square engine.Square) bool { return !slices.Contains(notRobots, square.Top()) }

// markMove marks a move's square, and shows the robots' reply if the player points at it.
func (c *controls) markMove(picture *scene.Scene, move robots.Move) {
	at := move.From(c.world().Player())
	if _, err := c.world().MoveTo(at); err != nil {
		return
	}
	// Anybody can see that scrap or a robot is in the way, so that never looks like a move to make.
	crashes := picture.Squares.At(at).Top() == "scrap" || IsRobot(picture.Squares.At(at))
	if !c.match.Link().Offers(link.Preview) {
		if !crashes {
			picture.Mark(at, scene.Reach)
		}
		return
	}
	picture.Mark(at, scene.Reach)
	aim, aiming := c.match.Aim()
	aiming = aiming && aim == at
	if !crashes && !aiming && !c.match.Notes.Prefers(dangerPreference) {
		return
	}
	outlook := c.world().Foresee(move)
	if outlook.Fatal {
		picture.Mark(at, scene.Fatal)
	}
	if aiming {
		ShowArrivals(picture, outlook.Robots)
	}
}

// ShowArrivals draws the robots faintly where a move would bring them.
func ShowArrivals(picture *scene.Scene, arrivals []robots.Arrival) {
	for _, robot := range arrivals {
		picture.AddGhost(robot.At, robot.Kind)
		if robot.Crashes {
			picture.Mark(robot.At, scene.Wrecked)
		}
	}
}

// Preview implements [play.Controls].
func (c *controls) Preview(at grid.Point) (play.Preview, bool) {
	move, err := c.world().MoveTo(at)
	if err != nil {
		return play.Preview{}, false
	}
	outlook := c.world().Foresee(move)
	return play.Preview{Text: describe(outlook), Fatal: outlook.Fatal}, outlook.Legal
}

func describe(outlook robots.Outlook) string {
	wrecks := 0
	for _, robot := range outlook.Robots {
		if robot.Crashes {
			wrecks++
		}
	}
	switch {
	case outlook.Fatal:
		return "This move is fatal."
	case outlook.Teleports:
		return "This portal throws you to a random square."
	case outlook.Wins:
		return "This move wins."
	case wrecks > 0:
		return "This move wrecks " + engine.Count(wrecks, "robot") + "."
	default:
		return "No robot crashes after this move."
	}
}
