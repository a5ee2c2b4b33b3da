package main

import (
	"robotworld/engine/grid"
	"robotworld/engine/robots"
)

// Exercise 3: a robot of your own.
//
// Change anything here, even its name. To see what you can ask:
//
//	go doc robotworld/engine/robots RobotType
//	go doc robotworld/engine/grid Point

var robot = robots.RobotType{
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
