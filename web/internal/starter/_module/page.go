//go:build js

// This is the program that runs in the browser: the real page, with your pieces
// in it. Call With again for each further robot or creature.
package main

import (
	"lab/rabbit"
	"lab/robot"

	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/app/ui"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

func main() {
	// A creature with the symbol of a built-in one takes its place.
	yourRabbit := *rogue.Rabbit
	yourRabbit.Behaviour = rabbit.Mind{}

	ui.Run(robotwars.New(robots.Game{}.With(robot.Type)), rogue101.New(rogue.Game{}.With(&yourRabbit)))
}
