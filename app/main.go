// Command app is RobotWorld in the browser: one page, and the games on it.
package main

import (
	"robotworld/app/robotrun"
	"robotworld/app/robotwars"
	"robotworld/app/rogue101"
	"robotworld/app/ui"
)

func main() { ui.Run(robotwars.Game{}, robotrun.Game{}, rogue101.Game{}) }
