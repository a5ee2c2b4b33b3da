//go:build js

// This is the program that runs in the browser: the real page, with your pieces
// in it. Call With again for each further robot or creature.
package main

import (
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/app/ui"
	"robotworld/engine/robots"
	"robotworld/engine/rogue"
)

func main() {
	// A creature with the symbol of a built-in one takes its place.
	yourRabbit := *rogue.Rabbit
	yourRabbit.Behaviour = rabbit{}

	ui.Run(robotwars.New(robots.Game{}.With(robot)), rogue101.New(rogue.Game{}.With(&yourRabbit)))
}
