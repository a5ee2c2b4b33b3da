package robot

import (
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// Exercise 3: a robot of your own.
//
// Change any field, even its Name. The tutorial's rook is taken, so invent
// another way to hunt. To see what you can ask:
//
//	go doc robotworld/engine/robots RobotType
//	go doc robotworld/engine/grid Point

// Type is all that the game knows about your robot.
var Type = robots.RobotType{
	Name:    "rookie", // a link deals three of them with rookie=3
	Symbol:  'K',
	About:   "",
	Picture: ``,
	Chaser:  robots.ChaserFunc(step),
}

// step chooses the robot's direction, and gives the reason. So far it copies the
// plain robot. The same Chase must always get the same answer.
func step(c robots.Chase) (d grid.Direction, because string) {
	return c.Robot.Toward(c.Player), ""
}
